import { subType } from "../../foundry/build.ts";
import { BEHAVIOURS, CHIPS, type Quality, type Sheet } from "../../rules/cartomancy/character.ts";
import type { Gear } from "../../rules/cartomancy/gear.ts";
import { findCharacter, type State } from "../../rules/cartomancy/state.ts";
import type { ActorEdit, FieldEdit } from "../../table/adapter.ts";
import { CharacterData, DEFAULT_PORTRAIT } from "./data/character.ts";

const UUID_PREFIX = "Actor.";

/** An unlinked token's Actor shares its id with the one in the sidebar, which is the character. */
export function characterId(actorId: string): string {
  return UUID_PREFIX + actorId;
}

export function actorOf(character: string): Actor.Stored | undefined {
  return game.actors.get(character.slice(UUID_PREFIX.length));
}

export function portraitOf(character: string): string {
  return actorOf(character)?.img ?? DEFAULT_PORTRAIT;
}

function readCharacter(actor: Actor.Stored, system: CharacterData): Sheet {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const { level, marker, xp, catLives, qualities, gear } = system;
  const { behaviours, conditions, deeds, milestones, vulnerabilities } = system.toObject();
  return {
    ...{ id: actor.uuid, name: actor.name, seats: owners.map((user) => user.id), hasSheet: true },
    ...{
      level,
      marker,
      xp,
      catLives,
      qualities,
      gear,
      behaviours,
      conditions,
      deeds,
      milestones,
      vulnerabilities,
    },
    efforts: { value: system.efforts.value ?? 0, max: system.efforts.max },
    confidence: { value: system.confidence.value ?? 0, max: system.confidence.max },
  };
}

/** The world's `character` Actors, as the rules see them. */
export function readCharacters(): Sheet[] {
  return game.actors.contents
    .flatMap((actor) => (actor.system instanceof CharacterData ? [readCharacter(actor, actor.system)] : []))
    .sort((first, second) => first.name.localeCompare(second.name) || first.id.localeCompare(second.id));
}

const PLAIN_FIELDS = [
  "marker",
  "level",
  "conditions",
  "deeds",
  "xp",
  "milestones",
  "catLives",
  "vulnerabilities",
] as const;

/** Every stored field that a move can change, with its value in this character. */
function fieldsOf(character: Sheet): FieldEdit[] {
  return [
    ...PLAIN_FIELDS.map((field) => ({ path: `system.${field}`, to: character[field] })),
    ...CHIPS.map((chip) => ({ path: `system.${chip}.value`, to: character[chip].value })),
    ...BEHAVIOURS.map((each) => ({ path: `system.behaviours.${each}`, to: character.behaviours[each] })),
    ...character.qualities.map((each) => ({
      item: each.id,
      path: "system.specialisations",
      to: each.specialisations,
    })),
    ...character.gear.flatMap(({ id, destroyed, armour }) => [
      { item: id, path: "system.destroyed", to: destroyed },
      { item: id, path: "system.armour", to: armour },
    ]),
  ];
}

export function changedFields(before: FieldEdit[], after: FieldEdit[]): FieldEdit[] {
  const unchanged = new Set(before.map((field) => JSON.stringify(field)));
  return after.filter((field) => !unchanged.has(JSON.stringify(field)));
}

function qualityItem({ name, colour, suit }: Quality, sort: number): Item.CreateData {
  return { name, type: subType("quality"), sort, system: { colour, suit: suit ?? "" } };
}

function gearItem(gear: Gear, sort: number): Item.CreateData {
  const traits = Object.entries(gear).filter(([field]) => field !== "id" && field !== "name");
  return { name: gear.name, type: subType("gear"), sort, system: Object.fromEntries(traits) };
}

function creation({
  id,
  name,
  seats: [user = ""],
  story,
  behaviours,
  marker,
  qualities,
  gear,
}: Sheet): ActorEdit {
  const gearItems = gear.map(gearItem);
  const data = {
    ...{ _id: id.slice(UUID_PREFIX.length), name, type: subType("character") },
    system: { ...story, behaviours, ...(marker && { marker }) },
    items: [...qualities.map(qualityItem), ...gearItems],
  };
  return { uuid: id, fields: [], create: { user, data: data as Actor.CreateData } };
}

export function characterEdits(before: State, after: State): ActorEdit[] {
  return after.characters.flatMap((character) => {
    const earlier = findCharacter(before, character.id);
    if (!earlier) return [creation(character)];
    if (!character.hasSheet) return [];
    const added = character.qualities.filter(
      ({ id }) => !earlier.qualities.some((quality) => quality.id === id),
    );
    const lastSort = Math.max(0, ...(actorOf(character.id)?.items.map(({ sort }) => sort) ?? []));
    const items = added.map((quality) => ({ ...qualityItem(quality, lastSort + 1), _id: quality.id }));
    const fields = changedFields(fieldsOf(earlier), fieldsOf(character));
    return fields.length > 0 ? [{ uuid: character.id, fields, items }] : [];
  });
}
