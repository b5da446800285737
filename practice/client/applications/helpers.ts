import Handlebars from "handlebars";
import { escapeHTML, type Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import { allowOnly, notImplemented } from "../core/strict.ts";

interface Call {
  hash: Data;
}

const TOO_BIG = ["numberInput", "radioBoxes", "formInput", "formGroup", "editor"];

/** Handlebars passes its own options last. */
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

function localize(key: unknown, { hash }: Call): string {
  const text = key instanceof Handlebars.SafeString ? key.toString() : (key as string);
  return Object.keys(hash).length > 0 ? i18n.format(text, hash) : i18n.localize(text);
}

function numberFormat(value: unknown, { hash }: Call): string {
  allowOnly("numberFormat", hash, ["decimals", "sign"]);
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

/** Given an array of strings, Foundry uses each one's index as its value. */
function selectOptions(choices: object, { hash }: Call): Handlebars.SafeString {
  allowOnly("selectOptions", hash, ["selected", "blank", "localize", "valueAttr", "labelAttr"]);
  const { valueAttr = "value", labelAttr = "label" } = hash as Record<string, string | undefined>;
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    if (typeof choice !== "object" || choice === null) return [key, String(choice)];
    return [String((choice as Data)[valueAttr] ?? key), String((choice as Data)[labelAttr])];
  });
  if (typeof hash.blank === "string") entries.unshift(["", hash.blank]);
  const selected = [hash.selected ?? []].flat().map(String);
  const options = entries.map(([value = "", label = ""]) => {
    const text = escapeHTML(hash.localize ? i18n.localize(label) : label);
    return `<option value="${escapeHTML(value)}"${selected.includes(value) ? " selected" : ""}>${text}</option>`;
  });
  return new Handlebars.SafeString(options.join(""));
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    numberFormat,
    selectOptions,
    concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
    ifThen: (test: unknown, ifTrue: unknown, ifFalse: unknown) => (test ? ifTrue : ifFalse),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    object: ({ hash }: Call) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => operands(args).every(Boolean),
    or: (...args: unknown[]) => operands(args).some(Boolean),
  });
  for (const name of TOO_BIG) {
    Handlebars.registerHelper(name, () => {
      throw notImplemented(`The Handlebars helper "${name}"`);
    });
  }
}
