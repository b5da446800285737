import { embeddedSources, type DocumentName } from "../../common/documents.ts";
import {
  deepClone,
  mergeInto,
  expandObject,
  getProperty,
  isData,
  jsonCopy,
  randomID,
  setProperty,
  type Data,
} from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";
import { sanitise } from "../core/sanitise.ts";
import { declaredSubTypes } from "../core/setup.ts";
import { notImplemented } from "../core/strict.ts";
import type { Cleaning } from "./fields.ts";
import { coreSchema, offeredEmbeddings } from "./schemas.ts";
import type { TypeDataModel } from "./type-data-model.ts";

const CORE_HTML: Partial<Record<DocumentName, string[]>> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

function reportChange(path: string, what: string): void {
  console.error(`Cleaning changed ${path}: ${what}.`);
}

export const CREATING: Cleaning = { partial: false, report: reportChange };
export const UPDATING: Cleaning = { partial: true, report: reportChange };
export { LOADING } from "./fields.ts";

export function hasSystem(name: DocumentName): name is "Actor" | "Item" {
  return name === "Actor" || name === "Item";
}

export function modelOf(name: DocumentName, type: unknown): typeof TypeDataModel | undefined {
  return hasSystem(name) ? CONFIG[name].dataModels[String(type)] : undefined;
}

function refuseOperators(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    if (/^(-=|==)/.test(key)) throw notImplemented(`The update operator in "${key}", which v14 deprecates,`);
    refuseOperators(item);
  }
}

/** A private copy of what a package passed in, with its dotted keys expanded. */
export function receiveData(data: object): Data {
  const expanded = expandObject(jsonCopy(data) as Data);
  refuseOperators(expanded);
  return expanded;
}

function cleanSystem(name: DocumentName, type: unknown, system: unknown, cleaning: Cleaning): unknown {
  const Model = modelOf(name, type);
  if (!Model) return system ?? {};
  if (isData(system) && Model.migrateData(system) !== system) {
    throw new Error(`${Model.name}.migrateData must change and return the object that it is given.`);
  }
  return Model.schema.clean(system, `${name}.system`, cleaning);
}

/** Migrates, casts and fills in a document's data, or the changes to a document of the given type. */
export function cleanData(name: DocumentName, data: Data, cleaning: Cleaning, type = data.type): Data {
  const embeddings = offeredEmbeddings(name);
  const isCore = (key: string): boolean =>
    !embeddings.some(({ field }) => field === key) && !(key === "system" && hasSystem(name));
  const core = Object.fromEntries(Object.entries(data).filter(([key]) => isCore(key)));
  const cleaned = coreSchema(name).clean(core, name, cleaning) as Data;

  if (hasSystem(name) && (!cleaning.partial || "system" in data)) {
    cleaned.system = cleanSystem(name, type, data.system, cleaning);
  }
  for (const { name: childName, field } of embeddings) {
    if (!cleaning.partial) {
      cleaned[field] = embeddedSources(data, field).map((child: Data) =>
        cleanData(childName, { ...child, _id: child._id ?? randomID() }, cleaning),
      );
    } else if (field in data) {
      throw notImplemented(`Changing ${name}.${field} in an update of the ${name}`);
    }
  }
  return cleaned;
}

/** Why cleaned, complete data is invalid, leaving its embedded documents aside. */
export function problemsWith(name: DocumentName, source: Data): string[] {
  return [
    ...coreSchema(name).problems(source, name),
    ...(modelOf(name, source.type)?.schema.problems(source.system, `${name}.system`) ?? []),
  ];
}

/** Why a document would be invalid once changed. Only the fields being changed are copied to find out. */
export function problemsAfter(name: DocumentName, source: Data, changes: Data): string[] {
  const touched = Object.fromEntries(Object.keys(changes).map((key) => [key, deepClone(source[key])]));
  return problemsWith(name, { ...source, ...mergeInto(touched, changes) });
}

/** Foundry's server does this. The table does it just before sending, where there is a DOM to parse with. */
export function sanitiseData(name: DocumentName, data: Data, type = data.type): void {
  const declared = hasSystem(name) ? declaredSubTypes(name).get(String(type))?.htmlFields : undefined;
  for (const path of declared?.map((field) => `system.${field}`) ?? CORE_HTML[name] ?? []) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, sanitise(html));
  }
  for (const embedding of offeredEmbeddings(name)) {
    for (const child of embeddedSources(data, embedding.field)) sanitiseData(embedding.name, child);
  }
}

/** Stored data that is invalid hides its document. */
export function isLoadable(name: DocumentName, source: Data): boolean {
  const problems = problemsWith(name, source);
  if (problems.length > 0)
    console.error(`${name} "${String(source._id)}" is invalid and hidden: ${problems.join("; ")}.`);
  return problems.length === 0;
}
