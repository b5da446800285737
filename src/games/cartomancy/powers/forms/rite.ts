import { ofKind } from "../../../../rules/cartomancy/powers/power.ts";
import { pentacleHours } from "../../../../rules/cartomancy/powers/summoning.ts";
import type { FormDesk, FormPage } from "../../forms/character-form.ts";
import { pickOne } from "../../window/desk.ts";
import { t, tCount } from "../../wording.ts";
import type { Owned } from "../offers.ts";
import { powerTraits } from "../wording.ts";
import { pickNamed, pickPayment, sending } from "./parts.ts";

/** C57, C58: summoning and banishing. */
export function describeRite(desk: FormDesk, character: Owned): FormPage {
  const { id, own } = character;
  const entity = pickNamed(desk, "entity", t("powers.kind.entity"), ofKind(own, "entity"));
  const quality = pickNamed(desk, "quality", t("powers.rite.quality"), own.qualities);
  const describe = (each: string): { label: string } => ({ label: t(`powers.rite.way.${each}`) });
  const usual = entity.picked?.bond ? "banish" : "pentacle";
  const way = pickOne(desk, "way", ["pentacle", "bare", "banish"], describe, usual);
  const pentacle = way.value === "pentacle";
  const price = pentacle && entity.picked ? pentacleHours(entity.picked) : 0;
  const { efforts, rows } = pickPayment(desk, character, price);
  const move = {
    ...{ type: way.value === "banish" ? "banish" : "summon", character: id },
    ...{ power: entity.picked?.id ?? "", quality: quality.picked?.id ?? "", pentacle, efforts },
  };
  const hint =
    way.value === "pentacle"
      ? tCount("powers.rite.about.pentacle", price)
      : t(`powers.rite.about.${way.value}`);
  return {
    rows: [
      { ...entity.row, hint: entity.picked && powerTraits(entity.picked).join(" · ") },
      quality.row,
      { buttons: way.buttons, hint },
      ...rows,
    ],
    chips: [{ icon: "efforts", text: tCount("powers.chips", price) }],
    ...sending(desk, move, t("desk.ask")),
  };
}
