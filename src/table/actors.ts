import { confirmed, flagsOf, withFlags } from "../foundry/documents.ts";
import type { ActorEdit, FieldEdit, FieldValue } from "./adapter.ts";

interface FieldChange extends FieldEdit {
  from: FieldValue;
}

export interface ActorChange extends ActorEdit {
  fields: FieldChange[];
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

function storedValue(actor: Actor.Stored | null, { item, path }: FieldEdit): FieldValue | undefined {
  const holder = item ? actor?.items.get(item) : actor;
  return holder ? (foundry.utils.getProperty(holder._source, path) as FieldValue) : undefined;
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
    .map(({ uuid, fields }) => ({
      uuid,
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

/** Sets only the fields that nobody has edited since. The marker goes last, so a half-made change is finished. */
export async function applyChange(change: ActorChange, { table, revision }: Marker): Promise<void> {
  if (change.create) return createActor(change.create);
  const actor = findActor(change.uuid);
  if (!actor) return;
  const due = change.fields.filter(
    (field) => field.from !== field.to && storedValue(actor, field) === field.from,
  );
  const valuesFor = (holder: string | undefined): object =>
    Object.fromEntries(due.filter(({ item }) => item === holder).map(({ path, to }) => [path, to]));

  const items = [...new Set(due.flatMap(({ item }) => item ?? []))].map((_id) => ({
    _id,
    ...valuesFor(_id),
  }));
  if (items.length > 0) await confirmed(actor.updateEmbeddedDocuments("Item", items));
  await confirmed(
    actor.update({ ...valuesFor(undefined), ...withFlags({ applied: { [table]: revision } }) }),
  );
}
