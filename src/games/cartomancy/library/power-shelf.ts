import { powerSource } from "../../../content/cartomancy/documents.ts";
import { POWERS, type PowerEntry } from "../../../content/cartomancy/powers/index.ts";
import { RANKS, SUITS } from "../../../rules/cartomancy/cards.ts";
import { KING, SWITCH_OF } from "../../../rules/cartomancy/powers/power.ts";
import { t } from "../wording.ts";
import { THIS_BUILD } from "./build.ts";
import { itemOffer } from "./document-shelves.ts";
import type { Entry, EntryRow } from "./entry.ts";

function powerRows({
  kind,
  colour,
  trigger,
  damage,
  effect,
  magnitude,
  ...lists
}: PowerEntry["system"]): EntryRow[] {
  const height = trigger ?? (kind === "kata" ? KING : undefined);
  const facts = {
    quality: colour && t(`sheet.colour.${colour}`),
    trigger: height && t("library.power.orHigher", { rank: t(`rank.${RANKS[height - 1]}`) }),
    damage: damage === 0 ? undefined : damage,
    effect: effect ? t(`manoeuvre.${effect}`) : undefined,
    magnitude,
  };
  const steps = (lists.steps ?? []).map((text, place) => ({
    label: t("library.power.step", { number: place + 1 }),
    text,
  }));
  const charges = SUITS.flatMap((suit) => {
    const count = lists.charges?.[suit];
    const text = t("library.power.ofSuit", { count: count ?? 0, suit: t(`trump.${suit}`) });
    return count ? { label: t("library.power.charges"), icon: suit, text } : [];
  });
  return [
    ...Object.entries(facts).flatMap(([fact, value]) =>
      value === undefined ? [] : { label: t(`library.power.${fact}`), text: String(value) },
    ),
    ...steps,
    ...charges,
    { label: t("library.power.houseRule"), text: t(`setting.${SWITCH_OF[kind]}`) },
  ];
}

export function powerEntries(): Entry[] {
  return POWERS.map((power) => ({
    name: power.name,
    about: power.system.notes ?? "",
    group: t(`library.power.group.${power.system.kind}`),
    sections: [{ rows: powerRows(power.system) }],
    offer: itemOffer(powerSource(THIS_BUILD, power)),
  }));
}
