import { CHIPS, DEEDS, type Character } from "../character.ts";
import { ofKind } from "../powers/power.ts";
import type { Refusal } from "../refusals.ts";
import type { Settings } from "../settings.ts";
import { offerBoon } from "./boons.ts";
import { XP_REASONS } from "./campaign-schema.ts";
import { chipRefusal, payChips } from "./hands.ts";
import { defineRule, oneWay } from "./rule.ts";
import type { ValidMove } from "./schema.ts";
import { byGm, byOwner, handScope, ownScope, rulingScope, who, type AtCharacter } from "./scopes.ts";
import { qualityRefusal, suitRefusal, takeQuality } from "./seats.ts";

/** C50, C51: both systems run to ten. */
export const EXPERIENCE_FOR_LEVEL = DEEDS.length;

export function experienceOf({ deeds, xp }: Character, { experience }: Settings): number {
  return experience === "xp" ? xp : new Set(deeds).size;
}

function under(system: Settings["experience"]): (subject: AtCharacter) => Refusal | null {
  return ({ state }) => (state.settings.experience === system ? null : "optionOff");
}

const tick = defineRule("tick", {
  scope: rulingScope,
  by: byGm,
  variants: ({ character }) => DEEDS.map((deed) => ({ deed, done: !character.deeds.includes(deed) })),
  refusal: under("deeds"),
  apply: (subject, { deed, done }, { events }) => {
    const { character } = subject;
    character.deeds = DEEDS.filter((each) => (each === deed ? done : character.deeds.includes(each)));
    if (done) events.push({ type: "earned", ...who(subject), reason: deed });
  },
});

/** C50: for the host, and for whoever brings food. */
const treat = defineRule("treat", {
  scope: rulingScope,
  by: byGm,
  variants: oneWay,
  refusal: (subject) =>
    under("deeds")(subject) ?? (subject.character.ledger.treatedTonight ? "treatedAlready" : null),
  apply: (subject, _move, { events }) => {
    subject.character.ledger.treatedTonight = true;
    offerBoon(subject.character, "deed");
    events.push({ type: "noted", ...who(subject), note: "treated", text: "" });
  },
});

const award = defineRule("award", {
  scope: rulingScope,
  by: byGm,
  variants: () => XP_REASONS.map((reason) => ({ reason })),
  refusal: under("xp"),
  apply: (subject, { reason }, { events }) => {
    subject.character.xp += 1;
    events.push({ type: "earned", ...who(subject), reason });
  },
});

/** C52, C59: a level brings all of these. A hero whose qualities are on paper has none here to specialise. */
function levelRefusal(
  { qualities }: Pick<Character, "qualities">,
  move: ValidMove<"levelUp">,
  settings: Settings,
): Refusal | null {
  const { enemy, weakness, contact, talent, specialisation } = move;
  const isArt = move.quality.power?.kind === "art";
  if (![enemy, weakness, contact, talent, isArt || specialisation.name].every(Boolean))
    return "levelIncomplete";
  if (!isArt && qualities.length > 0 && !qualities.some(({ id }) => id === specialisation.of))
    return "unknownQuality";
  return qualityRefusal(move.quality, settings);
}

const levelUp = defineRule("levelUp", {
  scope: ownScope,
  by: byOwner,
  refusal: ({ state, character }, move) =>
    experienceOf(character, state.settings) < EXPERIENCE_FOR_LEVEL
      ? "tooLittleExperience"
      : (levelRefusal(character, move, state.settings) ??
        suitRefusal({ state, character }, move.quality.power)),
  apply: (subject, { id, enemy, weakness, quality, specialisation, contact, talent }, { events }) => {
    const { state, character } = subject;
    if (state.settings.experience === "xp") character.xp -= EXPERIENCE_FOR_LEVEL;
    else character.deeds = [];
    character.level += 1;
    character.catLives += Number(state.settings.catLife);
    character.milestones.push({ enemy, weakness, contact, talent });
    if (quality.power?.kind !== "art")
      character.qualities
        .find((each) => each.id === specialisation.of)
        ?.specialisations.push(specialisation.name);
    // C60, C62: a new belt in each art, and no picks for the levels before the first thread.
    for (const art of ofKind(character, "art")) art.points += character.level;
    if (ofKind(character, "thread").length === 0) character.pickedLevel = character.level - 1;
    takeQuality(character, id ?? `level.${character.level}`, quality);
    events.push({ type: "noted", ...who(subject), note: "levelled", text: String(character.level) });
  },
});

function places({ character }: AtCharacter): number[] {
  return [...character.milestones.keys()];
}

const contact = defineRule("contact", {
  scope: ownScope,
  by: byOwner,
  variants: (subject) => places(subject).map((milestone) => ({ milestone })),
  refusal: ({ character }, { milestone }) => {
    if (!character.milestones[milestone]) return "malformed";
    return character.ledger.contactsUsed.includes(milestone) ? "contactUsed" : null;
  },
  apply: (subject, { milestone }, { events }) => {
    const { ledger, milestones } = subject.character;
    ledger.contactsUsed.push(milestone);
    events.push({
      type: "noted",
      ...who(subject),
      note: "contact",
      text: milestones[milestone]?.contact ?? "",
    });
  },
});

/** C52: once the GM calls a talent overused, each use after a night's first costs a chip. */
function costsChip({ character: { ledger } }: AtCharacter, milestone: number): boolean {
  return ledger.talentsOverused.includes(milestone) && ledger.talentsUsed.includes(milestone);
}

const talent = defineRule("talent", {
  scope: ownScope,
  by: byOwner,
  variants: (subject) =>
    places(subject).flatMap((milestone) =>
      costsChip(subject, milestone) ? CHIPS.map((chip) => ({ milestone, chip })) : [{ milestone }],
    ),
  refusal: (subject, { milestone, chip }) => {
    if (!subject.character.milestones[milestone]) return "malformed";
    if (costsChip(subject, milestone) !== Boolean(chip)) return "wrongPrice";
    return chip ? chipRefusal(subject, chip, 1) : null;
  },
  apply: (subject, { milestone, chip }, turn) => {
    const { ledger, milestones } = subject.character;
    if (chip) payChips(subject, chip, 1, turn);
    ledger.talentsUsed = [...new Set([...ledger.talentsUsed, milestone])];
    turn.events.push({
      type: "noted",
      ...who(subject),
      note: "talent",
      text: milestones[milestone]?.talent ?? "",
    });
  },
});

const overuse = defineRule("overuse", {
  scope: rulingScope,
  by: byGm,
  variants: (subject) =>
    places(subject).map((milestone) => ({
      milestone,
      overused: !subject.character.ledger.talentsOverused.includes(milestone),
    })),
  apply: ({ character: { ledger } }, { milestone, overused }) => {
    ledger.talentsOverused = [
      ...ledger.talentsOverused.filter((other) => other !== milestone),
      ...(overused ? [milestone] : []),
    ];
  },
});

/** C52: no Outcome cards while a weakness applies. */
const weakness = defineRule("weakness", {
  scope: handScope,
  by: byGm,
  variants: ({ character, hand }) =>
    character.milestones.length > 0 ? [{ applies: hand.hindrance !== "weakness" }] : [],
  refusal: ({ hand }) => (hand.hindrance === "weakness" ? null : hand.hindrance),
  apply: (subject, { applies }, { events }) => {
    subject.hand.hindrance = applies ? "weakness" : null;
    if (applies) events.push({ type: "noted", ...who(subject), note: "weakness", text: "" });
  },
});

export const GROWTH_RULES = [tick, treat, award, levelUp, contact, talent, overuse, weakness];
