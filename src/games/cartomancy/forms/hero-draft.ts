import { colourOf, SUITS } from "../../../rules/cartomancy/cards.ts";
import type { Gear } from "../../../rules/cartomancy/gear.ts";
import { MAX_ITEMS } from "../../../rules/cartomancy/moves/campaign-schema.ts";
import { MAX_NAME_LENGTH } from "../../../rules/cartomancy/moves/schema-parts.ts";
import { heroBudget, qualityKinds, type Hero } from "../../../rules/cartomancy/moves/seats.ts";
import type { Button, Field } from "../../../ui/controls.ts";
import { choosePower, shapePower } from "../powers/forms/new-quality.ts";
import { pickOne, toggle, type Desk } from "../window/desk.ts";
import { behaviourName, t } from "../wording.ts";

// The builder's page, read as a hero. Each reader gives its part of the hero and the controls that set it.

export const STORY_PROMPTS = ["concept", "background", "motive", "ties"] as const;

const GEAR_KINDS: Record<string, Partial<Pick<Gear, "impact" | "ranged">> & { armour?: "light" | "heavy" }> =
  {
    "": {},
    melee1: { impact: 1 },
    melee2: { impact: 2 },
    melee3: { impact: 3 },
    ranged1: { impact: 1, ranged: true },
    ranged2: { impact: 2, ranged: true },
    ranged3: { impact: 3, ranged: true },
    light: { armour: "light" },
    heavy: { armour: "heavy" },
  };
const BULK = ["twoHanded", "hidden", "valuable", "trivial"] as const;

interface ItemRow {
  field: Field;
  buttons: Button[];
  kind?: { draft: string; label: string; options: { value: string; label: string }[] };
}

/** How many numbered rows reach the last that has a name. */
function rowsUsed({ draft }: Desk, prefix: string): number {
  return (
    Array.from({ length: MAX_ITEMS }, (_, row) => draft(`${prefix}${row}`).trim()).findLastIndex(Boolean) + 1
  );
}

function readBehaviours(desk: Desk): Pick<Hero, "forfeited" | "specialSuit"> & { buttons: Button[] } {
  const { specialSuit: name } = desk.view.settings;
  const suits = SUITS.map((suit) => ({
    suit,
    ...toggle(desk, `keep ${suit}`, behaviourName(suit), { initially: true, icon: suit }),
  }));
  const special = name ? [toggle(desk, "special", name, { icon: "special" })] : [];
  return {
    forfeited: suits.filter(({ on }) => !on).map(({ suit }) => suit),
    specialSuit: special.some(({ on }) => on),
    buttons: [...suits, ...special].map(({ button }) => button),
  };
}

function readQualities(desk: Desk, budget: number): { qualities: Hero["qualities"]; rows: ItemRow[] } {
  const { settings } = desk.view;
  const kinds = qualityKinds(settings);
  const keys = kinds.map(({ suit, colour }) => suit ?? colour) as [string, ...string[]];
  const count = settings.groupQualities ? 0 : Math.max(budget, rowsUsed(desk, "quality"));
  const rows = Array.from({ length: count }, (_, row) => {
    const label = t("builder.quality", { number: row + 1 });
    const describe = (key: string): { label: string; icon?: string; description: string } => {
      const suit = SUITS.find((each) => each === key);
      const value = suit ? behaviourName(suit) : t(`colour.${key}`);
      return { label: suit ? "" : value, icon: suit, description: t("gm.setTo", { field: label, value }) };
    };
    // The first three start red, and the rest black.
    const usual = kinds.find(({ colour }) => colour === (row < 3 ? "red" : "black"));
    const { value, buttons } = pickOne(desk, `kind${row}`, keys, describe, usual?.suit ?? usual?.colour);
    const suit = SUITS.find((each) => each === value);
    const quality = {
      name: desk.draft(`quality${row}`).trim(),
      colour: suit ? colourOf(suit) : (value as "red" | "black"),
      suit,
    };
    return { quality, field: { draft: `quality${row}`, label, maxLength: MAX_NAME_LENGTH }, buttons };
  });
  return {
    qualities: rows.map(({ quality }) => quality).filter(({ name }) => name),
    rows: rows.map(({ field, buttons }) => ({ field, buttons })),
  };
}

/** C53, C59, C62, C65, C71: these powers are bought as qualities. There is always one empty row. */
function readPowers(desk: Desk): { qualities: Hero["qualities"]; rows: object[] } {
  const count = desk.view.settings.groupQualities ? 0 : Math.min(MAX_ITEMS, rowsUsed(desk, "power") + 1);
  const rows = Array.from({ length: count }, (_, row) => {
    const choice = choosePower(
      desk,
      `power${row}`,
      t("powers.numbered", { number: row + 1 }),
      t("powers.none"),
    );
    return { menu: choice.menu, ...(choice.power && shapePower(desk, `powerName${row}`, choice)) };
  }).filter(({ menu }) => menu);
  return {
    qualities: rows.flatMap(({ quality }) => quality ?? []),
    rows: rows.map(({ menu, field, buttons }) => ({ menu, field, buttons })),
  };
}

function readGear(desk: Desk): { gear: Hero["gear"]; rows: ItemRow[] } {
  const options = Object.keys(GEAR_KINDS).map((value) => ({
    value,
    label: t(`builder.kind.${value || "item"}`),
  }));
  const rows = Array.from(
    { length: Math.min(MAX_ITEMS, Math.max(3, rowsUsed(desk, "gear") + 1)) },
    (_, row) => {
      const label = t("builder.item", { number: row + 1 });
      const toggles = BULK.map((trait) => {
        const value = t(`gear.${trait}`);
        return {
          trait,
          ...toggle(desk, `${trait}${row}`, value, { description: t("gm.setTo", { field: label, value }) }),
        };
      });
      const has = (trait: (typeof BULK)[number]): boolean =>
        toggles.some((each) => each.trait === trait && each.on);
      const item: Hero["gear"][number] = {
        ...{
          name: desk.draft(`gear${row}`).trim(),
          impact: 0,
          make: "plain",
          ranged: false,
          area: false,
          armour: "none",
        },
        ...{
          twoHanded: has("twoHanded"),
          hidden: has("hidden"),
          valuable: has("valuable"),
          trivial: has("trivial"),
        },
        ...GEAR_KINDS[desk.draft(`gearKind${row}`)],
      };
      const kind = { draft: `gearKind${row}`, label: t("builder.kindOf", { item: label }), options };
      return {
        item,
        field: { draft: `gear${row}`, label, maxLength: MAX_NAME_LENGTH },
        kind,
        buttons: toggles.map(({ button }) => button),
      };
    },
  );
  return {
    gear: rows.map(({ item }) => item).filter(({ name }) => name),
    rows: rows.map(({ field, kind, buttons }) => ({ field, kind, buttons })),
  };
}

export function readHero(desk: Desk): {
  hero: Hero;
  behaviours: Button[];
  qualities: ItemRow[];
  powers: object[];
  gear: ItemRow[];
} {
  const { buttons, ...suits } = readBehaviours(desk);
  const [concept = "", background = "", motive = "", ties = ""] = STORY_PROMPTS.map((prompt) =>
    desk.draft(prompt),
  );
  const bare = { concept, background, motive, ties, ...suits, qualities: [], gear: [] };
  const powers = readPowers(desk);
  const { budget, spent } = heroBudget({ ...bare, qualities: powers.qualities });
  const qualities = readQualities(desk, budget - spent);
  const gear = readGear(desk);
  return {
    hero: { ...bare, qualities: [...qualities.qualities, ...powers.qualities], gear: gear.gear },
    behaviours: buttons,
    qualities: qualities.rows,
    powers: powers.rows,
    gear: gear.rows,
  };
}
