import { embeddedSources, embeddingsOf } from "../../common/documents.ts";
import type { Data } from "../../common/objects.ts";
import { notImplemented } from "../core/strict.ts";
import { cleanData, LOADING, problemsWith } from "../data/cleaning.ts";
import type { ClientDocument } from "./client-document.ts";
import { siblingsOf } from "./world.ts";

/** What belongs to a world, and so neither leaves with an export nor is changed by an import. */
const LOCAL_FIELDS = ["_id", "folder", "sort", "ownership", "_stats"];

function without(data: Data, fields: string[]): Data {
  return Object.fromEntries(Object.entries(data).filter(([key]) => !fields.includes(key)));
}

/** Export Data. */
export function exportDocument(exported: ClientDocument): void {
  const json = JSON.stringify(without(exported.toObject(), LOCAL_FIELDS), null, 2);
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  const download = `fvtt-${exported.documentName}-${exported.id}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
}

/** Import Data. Foundry does it in one write, which also drops the flags that the file lacks. */
export async function importDocument(target: ClientDocument, json: string): Promise<void> {
  const name = target.documentName;
  if (name !== "Actor" && name !== "Item") throw notImplemented(`Importing a ${name}`);
  const source = cleanData(name, JSON.parse(json) as Data, LOADING);
  const problems = problemsWith(name, source);
  if (problems.length > 0) throw new Error(`Validation failed: ${problems.join("; ")}.`);

  const embeddings = embeddingsOf(name);
  const own = without(source, [...LOCAL_FIELDS, ...embeddings.map(({ field }) => field)]);
  if (!(await target.update(own, { diff: false }))) return;
  for (const { name: child, field } of embeddings) {
    await target.deleteEmbeddedDocuments(child, [...siblingsOf(child, target).keys()]);
    await target.createEmbeddedDocuments(child, embeddedSources(source, field), { keepId: true });
  }
}
