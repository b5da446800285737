import { mergeInto, type Data } from "../../common/objects.ts";
import { SHOW_ICON } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import { setup } from "../core/setup.ts";
import { findStatus } from "../core/status-effects.ts";
import { notImplemented } from "../core/strict.ts";
import { ClientDocument } from "./client-document.ts";

/** The parts of a status that describe its place in the HUD, and not its effect. */
const LISTING_KEYS = ["id", "hud", "order"];

export class ActiveEffect extends ClientDocument {
  static override readonly documentName = "ActiveEffect";

  declare img: string | null;

  get statuses(): Set<string> {
    return new Set(this._source.statuses as string[]);
  }
}

/** The effect that an entry of `CONFIG.statusEffects` stands for. */
export function statusEffectData(id: string, overlay: boolean): Data {
  const status = findStatus(id);
  if (!status) throw new Error(`"${id}" is not the id of a status in CONFIG.statusEffects.`);
  if ("statuses" in status) throw notImplemented("A status that implies others");
  const data: Data = setup.generation >= 14 ? { showIcon: SHOW_ICON.ALWAYS } : {};
  mergeInto(data, Object.fromEntries(Object.entries(status).filter(([key]) => !LISTING_KEYS.includes(key))));
  if (typeof data.name === "string") data.name = i18n.localize(data.name);
  return mergeInto(data, { statuses: [id], ...(overlay && { flags: { core: { overlay } } }) });
}

/** v13 draws any effect with a status. v14's default draws only one with a duration, which none has here. */
export function showsOnToken(effect: ActiveEffect): boolean {
  return setup.generation >= 14 ? effect._source.showIcon === SHOW_ICON.ALWAYS : effect.statuses.size > 0;
}
