import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import { naturalWeapons } from "../../../rules/cartomancy/powers/power.ts";
import type { Row } from "../../../ui/controls.ts";
import { chipCount, t } from "../wording.ts";
import { buttonsOf, type Desk } from "./desk.ts";

/** A fighter's weapon and target. Both have a default, so a round needs neither to be picked. */
function fightRows(desk: Desk, { id, own }: CharacterView): Row[] {
  const { fight } = desk.view;
  const fighter = fight?.fighters.find(({ character }) => character === id);
  if (!fight || !fighter) return [];
  const arms = [...(own?.gear ?? []), ...(own ? naturalWeapons(own) : [])];
  const weapons = buttonsOf(desk, "wield", id, ({ weapon }) => ({
    label: arms.find((each) => each.id === weapon)?.name ?? t("fight.unarmed"),
    pressed: weapon === (fighter.weapon?.id ?? ""),
  }));
  const targets = buttonsOf(desk, "target", id, ({ foe }) => {
    const label = fight.foes.find((each) => each.id === foe)?.name ?? "";
    return {
      label,
      pressed: fighter.targets.includes(foe),
      description: t("fight.targetFoe", { foe: label }),
    };
  });
  return [
    ...(targets.length > 0 ? [{ label: t("fight.target"), buttons: targets }] : []),
    { label: t("fight.weapon"), buttons: weapons },
    ...(fighter.engaged ? [] : [{ hint: t("fight.notEngaged") }]),
  ];
}

/** C52: contacts and talents. */
function growthRows(desk: Desk, { id, own }: CharacterView): Row[] {
  const contacts = buttonsOf(desk, "contact", id, ({ milestone }) => ({
    label: own?.milestones[milestone]?.contact ?? "",
  }));
  const talents = buttonsOf(desk, "talent", id, ({ milestone, chip }) => {
    const talent = own?.milestones[milestone]?.talent ?? "";
    return { label: chip ? t("desk.talentFor", { talent, chips: chipCount(chip, 1) }) : talent };
  });
  return contacts.length > 0
    ? [
        { label: t("desk.contacts"), buttons: contacts },
        { label: t("desk.talents"), buttons: talents },
      ]
    : [];
}

export function describeMeans(desk: Desk, character: CharacterView): Row[] {
  return [...fightRows(desk, character), ...growthRows(desk, character)];
}
