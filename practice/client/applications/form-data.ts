import type { Data } from "../../common/objects.ts";
import { strictClass } from "../core/strict.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function typedValue(control: Control): unknown {
  if (control instanceof HTMLSelectElement && control.multiple) {
    return Array.from(control.selectedOptions, ({ value }) => value);
  }
  const { type, value, dataset } = control;
  if (control instanceof HTMLInputElement && type === "checkbox") {
    if (!control.hasAttribute("value") || dataset.dtype === "Boolean") return control.checked;
    if (!control.checked) return null;
  }
  const dtype = dataset.dtype ?? (type === "number" || type === "range" ? "Number" : "String");
  if (dtype === "Number") return value === "" ? null : Number(value);
  return dtype === "Boolean" ? value === "true" : value;
}

function groupValue(controls: Control[]): unknown {
  if (controls.every(({ type }) => type === "radio")) {
    const chosen = controls.find((control) => control.matches(":checked"));
    return chosen ? typedValue(chosen) : null;
  }
  const values = controls.map(typedValue);
  return values.length === 1 ? values[0] : values;
}

/** Every named, enabled control of a form, changed or not. Its keys stay dotted. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = [...form.querySelectorAll<Control>(":is(input, select, textarea)[name]:enabled")];
    for (const { name } of controls) {
      if (name) this.object[name] = groupValue(controls.filter((control) => control.name === name));
    }
  }
}

strictClass("FormDataExtended", FormDataExtended);
