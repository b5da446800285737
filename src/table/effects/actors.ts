import { createPatch } from "rfc6902";
import { confirmed, flagsOf, withFlags } from "../../foundry/documents.ts";
import type { ActorEdit, FieldEdit } from "../adapter.ts";

interface FieldChange extends FieldEdit {
  from: unknown;
}

export interface ActorChange extends ActorEdit {
  fields: FieldChange[];
  removedItems?: string[];
}

/** The commit that a change belongs to. An Actor keeps the latest revision applied from each table. */
export interface Marker {
  table: string;
  revision: number;
}

function findActor(uuid: string): Actor.Stored | null {
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found instanceof Actor ? (found as Actor.Stored) : null;
}

function storedValue(actor: Actor.Stored | null, { item, path }: FieldEdit): unknown {
  const holder = item ? actor?.items.get(item) : actor;
  return holder ? structuredClone(foundry.utils.getProperty(holder._source, path)) : undefined;
}

/** Notes what each field holds now, so that an edit made on the sheet meanwhile can be told apart. */
export function planChange(edit: ActorEdit): ActorChange {
  const actor = findActor(edit.uuid);
  return {
    ...edit,
    fields: edit.fields.map((field) => ({ ...field, from: storedValue(actor, field) ?? null })),
  };
}

/** Undo never deletes an Actor: its player may have filled it in. */
export function reverseChanges(changes: ActorChange[]): ActorChange[] {
  return changes
    .filter(({ create }) => !create)
    .map(({ uuid, fields, items, player }) => ({
      uuid,
      player: player && { ...player, owns: !player.owns },
      removedItems: items?.map(({ _id }) => _id),
      fields: fields.map((field) => ({ ...field, from: field.to, to: field.from })),
    }));
}

export function isPending({ uuid, create }: ActorChange, { table, revision }: Marker): boolean {
  const actor = findActor(uuid);
  if (!actor) return Boolean(create);
  const applied = foundry.utils.getProperty(flagsOf(actor), `applied.${table}`);
  return !create && !(Number(applied) >= revision);
}

async function createActor({ user, data }: NonNullable<ActorEdit["create"]>): Promise<void> {
  const ownership = { [user]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const actor = await confirmed(Actor.create({ ...structuredClone(data), ownership }, { keepId: true }));
  const player = game.users.get(user);
  if (player && !player.character) await player.update({ character: actor.id });
}

async function changePlayer(
  actor: Actor.Stored,
  { user, owns }: NonNullable<ActorEdit["player"]>,
): Promise<void> {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const level = owns ? OWNER : NONE;
  if (actor.ownership[user] !== level) await confirmed(actor.update({ ownership: { [user]: level } }));
  const player = game.users.get(user);
  if (owns ? !player?.character : player?.character === actor)
    await player?.update({ character: owns ? actor.id : null });
}

async function changeItems(
  actor: Actor.Stored,
  { items = [], removedItems = [] }: ActorChange,
): Promise<void> {
  const added = items.filter(({ _id }) => !actor.items.has(_id));
  const removed = removedItems.filter((id) => actor.items.has(id));
  if (added.length > 0)
    await confirmed(actor.createEmbeddedDocuments("Item", structuredClone(added), { keepId: true }));
  if (removed.length > 0) await confirmed(actor.deleteEmbeddedDocuments("Item", removed));
}

/** Foundry may store an object's keys in another order than they were sent in. */
function isSame(first: unknown, second: unknown): boolean {
  return createPatch(first, second).length === 0;
}

/** Sets only the fields that nobody has edited since. The marker goes last, so a half-made change is finished. */
export async function applyChange(change: ActorChange, { table, revision }: Marker): Promise<void> {
  if (change.create) return createActor(change.create);
  const actor = findActor(change.uuid);
  if (!actor) return;
  if (change.player) await changePlayer(actor, change.player);
  await changeItems(actor, change);
  const isDue = (field: FieldChange): boolean =>
    isSame(storedValue(actor, field), field.from) && !isSame(field.from, field.to);
  const due = change.fields.filter(isDue);
  const valuesFor = (holder: string | undefined): object =>
    Object.fromEntries(
      due.filter(({ item }) => item === holder).map(({ path, to }) => [path, structuredClone(to)]),
    );

  const items = [...new Set(due.flatMap(({ item }) => item ?? []))].map((_id) => ({
    _id,
    ...valuesFor(_id),
  }));
  if (items.length > 0) await confirmed(actor.updateEmbeddedDocuments("Item", items));
  await confirmed(
    actor.update({ ...valuesFor(undefined), ...withFlags({ applied: { [table]: revision } }) }),
  );
}
