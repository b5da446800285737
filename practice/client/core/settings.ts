import { deepClone } from "../../common/objects.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { notImplemented, strict } from "./strict.ts";

interface Setting {
  scope?: string;
  type?: unknown;
  default?: unknown;
  onChange?(value: unknown): void;
}

interface Menu {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: typeof ApplicationV2;
}

export const menus: Menu[] = [];
const registered = new Map<string, Setting>();

function find(id: string): Setting {
  const setting = registered.get(id);
  if (!setting) throw new Error(`"${id}" is not a registered game setting.`);
  return setting;
}

function get(namespace: string, key: string): unknown {
  const id = `${namespace}.${key}`;
  const { type, default: fallback = null } = find(id);
  const stored = localStorage.getItem(id);
  if (stored === null) return deepClone(fallback);
  const value: unknown = JSON.parse(stored);
  const cast = [String, Number, Boolean].find((primitive) => primitive === type);
  return cast ? cast(value) : value;
}

/** Client settings belong to the browser, so users who share one share them. */
export const settings = strict("game.settings", {
  register(namespace: string, key: string, setting: Setting): void {
    const { scope = "client" } = setting;
    if (scope !== "client") throw notImplemented(`The "${scope}" setting scope`);
    registered.set(`${namespace}.${key}`, setting);
  },
  registerMenu(_namespace: string, _key: string, menu: Menu): void {
    if (!(menu.type.prototype instanceof ApplicationV2))
      throw new Error("A menu's type must be an ApplicationV2.");
    menus.push(menu);
  },
  get,
  async set(namespace: string, key: string, value: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const setting = find(id);
    localStorage.setItem(id, JSON.stringify(value ?? null));
    setting.onChange?.(get(namespace, key));
    return value;
  },
});
