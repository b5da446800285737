import { embeddedSources, type Source } from "./documents.ts";
import { deepClone, mergeInto, type Data } from "./objects.ts";
import type { Write } from "./protocol.ts";

/** What an unlinked token may override in its actor, besides effects. */
const OVERRIDABLE = ["name", "img", "system", "flags"];

function overridesIn(data: Data): Data {
  return Object.fromEntries(
    Object.entries(data).filter(([key, value]) => OVERRIDABLE.includes(key) && value !== null),
  );
}

/** A delta's effect replaces the base's of the same id, and a tombstone removes it. */
function effectsOf(base: Source, delta: Data): Source[] {
  const all = [...embeddedSources(base, "effects"), ...embeddedSources(delta, "effects")];
  return [...new Map(all.map((effect) => [effect._id, effect])).values()].filter(
    (effect) => !effect._tombstone,
  );
}

/** The data of an unlinked token's actor: a copy of the base actor's, with the token's delta laid over it. */
export function withDelta(base: Source, token: Source): Source {
  const delta = token.delta as Data;
  return mergeInto(deepClone(base), { ...overridesIn(delta), effects: effectsOf(base, delta) });
}

/** Names the part of a write that would change a delta in a way that the table does not offer. */
export function unofferedOnDelta({ action, documentName, entries, token }: Write): string | undefined {
  const fields = action === "update" ? entries.flatMap((entry) => Object.keys(entry)) : [];
  if (!token)
    return documentName === "Token" && fields.includes("delta")
      ? "Updating a token's delta directly"
      : undefined;
  if (documentName === "ActiveEffect") return undefined;
  if (documentName !== "Actor" || action !== "update")
    return `The ${documentName} ${action} for an unlinked token`;
  const field = fields.find((key) => key !== "_id" && !OVERRIDABLE.includes(key));
  return field && `Changing ${field} in an unlinked token's actor`;
}

/** Records a write to an unlinked token's actor in that token. The server and every tab do the same. */
export function applyToDelta(base: Source, token: Source, { action, documentName, entries }: Write): void {
  const delta = token.delta as Data;
  for (const entry of entries) {
    if (documentName === "Actor") {
      mergeInto(delta, overridesIn(entry));
      continue;
    }
    const isEntry = ({ _id }: Source): boolean => _id === entry._id;
    const own = embeddedSources(delta, "effects").filter((effect) => !isEntry(effect));
    if (action !== "delete")
      own.push(mergeInto(deepClone(effectsOf(base, delta).find(isEntry) ?? entry), entry));
    else if (embeddedSources(base, "effects").some(isEntry)) own.push({ _id: entry._id, _tombstone: true });
    delta.effects = own;
  }
}
