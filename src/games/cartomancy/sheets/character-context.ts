import { COLOURS } from "../../../rules/cartomancy/cards.ts";
import {
  BEHAVIOUR_STATES,
  BEHAVIOURS,
  CHIPS,
  markerOf,
  packGear,
} from "../../../rules/cartomancy/character.ts";
import { SLOT_COUNT, type Chip } from "../../../rules/cartomancy/character.ts";
import type { CharacterData } from "../data/character.ts";
import { behaviourName, chipCount, t, tCount } from "../wording.ts";

export const GEAR_TRAITS = ["trivial", "twoHanded", "hidden", "valuable", "destroyed"] as const;

function describeBehaviours(system: CharacterData, specialSuit: string): object[] {
  const shown = BEHAVIOURS.filter(
    (each) => each !== "special" || specialSuit || system.behaviours[each] !== "forfeited",
  );
  return shown.map((id) => ({
    id,
    name: behaviourName(id, specialSuit),
    state: system.behaviours[id],
    marked: markerOf(system) === id,
    usable: system.behaviours[id] === "owned",
    stateLabel: t("sheet.stateOf", { behaviour: behaviourName(id, specialSuit) }),
    states: BEHAVIOUR_STATES.map((value) => ({
      value,
      label: t(`behaviourState.${value}`),
      selected: value === system.behaviours[id],
    })),
  }));
}

/** Pressing the last chip held gives it up; pressing any other fills the pool up to it. */
function describePool(system: CharacterData, chip: Chip): object {
  const { max } = system[chip];
  const value = system[chip].value ?? max;
  const pips = Array.from({ length: max }, (_, index) => {
    const sets = index + 1 === value ? index : index + 1;
    return { held: index < value, sets, label: t("sheet.setChips", { chips: chipCount(chip, sets) }) };
  });
  return { chip, name: t(`chip.${chip}`), value, max, pips, hint: t(`sheet.noChips.${chip}`) };
}

function describeGear(system: CharacterData): object {
  // What is destroyed stays on the sheet, struck out, and frees its slots.
  const packed = packGear(
    system.gear.map((item) => ({ ...item, trivial: item.trivial || item.destroyed, item })),
  );
  const rows = packed.map(({ item: { item }, slots, inReach }) => ({
    ...item,
    slots,
    inReach,
    traits: GEAR_TRAITS.filter((trait) => item[trait]).map((trait) => t(`gear.${trait}`)),
    size: tCount("sheet.slots", slots),
    removal: t("sheet.remove", { name: item.name }),
  }));
  const carried = rows.filter(({ slots, inReach }) => inReach && slots > 0);
  const used = carried.reduce((sum, { slots }) => sum + slots, 0);
  return {
    count: t("sheet.slotsUsed", { used, all: SLOT_COUNT }),
    boxes: Array.from({ length: SLOT_COUNT }, (_, index) => ({ filled: index < used })),
    inReach: rows.filter(({ inReach }) => inReach),
    outOfReach: rows.filter(({ inReach }) => !inReach),
  };
}

export function describeCharacter(system: CharacterData, specialSuit: string): object {
  return {
    behaviours: describeBehaviours(system, specialSuit),
    pools: CHIPS.map((chip) => describePool(system, chip)),
    qualities: system.qualities.map((quality) => ({
      ...quality,
      colourName: t(`colour.${quality.colour}`),
      removal: t("sheet.remove", { name: quality.name }),
    })),
    colours: COLOURS.map((colour) => ({ colour, label: t(`sheet.addQuality.${colour}`) })),
    gear: describeGear(system),
  };
}
