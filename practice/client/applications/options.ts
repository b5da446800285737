import { deepClone, isData, type Data } from "../../common/objects.ts";
import { allowOnly, notImplemented } from "../core/strict.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?(event: Event, form: HTMLFormElement, formData: FormDataExtended): unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: { title: string; icon: string; resizable: boolean; contentClasses: string[] };
  position: Position;
  actions: Record<string, ActionHandler>;
  form: FormOptions;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

/** Members of Foundry's ApplicationV2 that the table lacks. A subclass that reuses one would break there. */
const RESERVED_MEMBERS = (
  "window classList form hasFrame tabGroups minimize maximize changeTab submit toggleControls " +
  "addEventListener removeEventListener dispatchEvent _prepareTabs _getHeaderControls _insertElement _updateFrame"
).split(" ");
/** Members that it has, and which a subclass's field would hide. */
const OWN_MEMBERS = ["id", "element", "rendered", "state", "title", "parts", "position", "document"];
const RESERVED_ACTIONS = ["close", "tab", "toggleControls", "detach", "attach"];

/** A class and its ancestors, the class itself first. */
export function classChain(constructor: object): { name: string }[] {
  const parent = Object.getPrototypeOf(constructor) as object;
  return [constructor as { name: string }, ...(parent === Function.prototype ? [] : classChain(parent))];
}

/** Unlike a document update, this joins arrays, which is how `classes` accumulate. */
function mergeOptions(target: Data, options: Data): void {
  for (const [key, value] of Object.entries(options)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) current.push(...(value as unknown[]));
    else if (isData(current) && isData(value)) mergeOptions(current, value);
    else target[key] = deepClone(value);
  }
}

export function resolveOptions(constructor: object, given: Data): ApplicationOptions {
  const merged: Data = {};
  for (const ancestor of classChain(constructor).reverse()) {
    if (Object.hasOwn(ancestor, "DEFAULT_OPTIONS"))
      mergeOptions(merged, Reflect.get(ancestor, "DEFAULT_OPTIONS") as Data);
  }
  mergeOptions(merged, given);

  const options = merged as ApplicationOptions;
  allowOnly("window", options.window, ["title", "icon", "resizable", "contentClasses"]);
  allowOnly("position", options.position, ["width", "height", "left", "top"]);
  allowOnly("form", options.form, ["handler", "submitOnChange", "closeOnSubmit"]);
  const taken = RESERVED_ACTIONS.find((action) => action in options.actions);
  if (taken) throw new Error(`The action name "${taken}" belongs to Foundry's window frame.`);
  return options;
}

export function reserveMembers(prototype: object): void {
  for (const member of RESERVED_MEMBERS) {
    const refuse = (): never => {
      throw notImplemented(`ApplicationV2#${member}`);
    };
    Object.defineProperty(prototype, member, { get: refuse, set: refuse });
  }
}

export function checkForClashes(application: object, base: object): void {
  const declared = new Set<string>();
  for (let link = application; link !== base; link = Object.getPrototypeOf(link) as object) {
    for (const name of Object.getOwnPropertyNames(link)) declared.add(name);
  }
  const clash =
    RESERVED_MEMBERS.find((name) => declared.has(name)) ??
    OWN_MEMBERS.find(
      (name) => Object.hasOwn(application, name) && name in Object.getPrototypeOf(application),
    );
  if (clash)
    throw new Error(
      `${application.constructor.name} redefines "${clash}", which Foundry's ApplicationV2 uses.`,
    );
}
