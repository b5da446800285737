import { subType } from "../../foundry/build.ts";
import { BEHAVIOURS, CHIPS, type Character } from "../../rules/cartomancy/character.ts";
import { findCharacter, type State } from "../../rules/cartomancy/state.ts";
import type { ActorEdit, FieldEdit } from "../../table/adapter.ts";
import { CharacterData, DEFAULT_PORTRAIT } from "./data/character.ts";

const UUID_PREFIX = "Actor.";

export function newCharacterId(): string {
  return UUID_PREFIX + foundry.utils.randomID();
}

export function actorOf(character: string): Actor.Stored | undefined {
  return game.actors.get(character.slice(UUID_PREFIX.length));
}

export function portraitOf(character: string): string {
  return actorOf(character)?.img ?? DEFAULT_PORTRAIT;
}

function readCharacter(actor: Actor.Stored, system: CharacterData): Character {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return {
    id: actor.uuid,
    name: actor.name,
    seats: owners.map((user) => user.id),
    hasSheet: true,
    level: system.level,
    behaviours: { ...system.behaviours },
    marker: system.marker,
    efforts: { value: system.efforts.value ?? 0, max: system.efforts.max },
    confidence: { value: system.confidence.value ?? 0, max: system.confidence.max },
    qualities: system.qualities,
    gear: system.gear.map(({ id, name, destroyed }) => ({ id, name, destroyed })),
  };
}

/** The world's `character` Actors, as the rules see them. */
export function readCharacters(): Character[] {
  return game.actors.contents
    .flatMap((actor) => (actor.system instanceof CharacterData ? [readCharacter(actor, actor.system)] : []))
    .sort((first, second) => first.name.localeCompare(second.name) || first.id.localeCompare(second.id));
}

/** Every stored field that a move can change, with its value in this character. */
function fieldsOf(character: Character): FieldEdit[] {
  return [
    { path: "system.marker", to: character.marker },
    ...CHIPS.map((chip) => ({ path: `system.${chip}.value`, to: character[chip].value })),
    ...BEHAVIOURS.map((each) => ({ path: `system.behaviours.${each}`, to: character.behaviours[each] })),
    ...character.gear.map(({ id, destroyed }) => ({ item: id, path: "system.destroyed", to: destroyed })),
  ];
}

function creation({ id, name, seats: [user = ""] }: Character): ActorEdit {
  const data = { _id: id.slice(UUID_PREFIX.length), name, type: subType("character") };
  return { uuid: id, fields: [], create: { user, data } };
}

export function characterEdits(before: State, after: State): ActorEdit[] {
  return after.characters.flatMap((character) => {
    const earlier = findCharacter(before, character.id);
    if (!earlier) return [creation(character)];
    if (!character.hasSheet) return [];
    const unchanged = new Set(fieldsOf(earlier).map((field) => JSON.stringify(field)));
    const fields = fieldsOf(character).filter((field) => !unchanged.has(JSON.stringify(field)));
    return fields.length > 0 ? [{ uuid: character.id, fields }] : [];
  });
}
