import { DISPLAY_MODES, DISPOSITIONS } from "../core/config.ts";
import { showsOnToken } from "../documents/active-effect.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser } from "../documents/world.ts";
import { element } from "../interface/dom.ts";
import { barOf, type BarName } from "./bars.ts";
import { selection } from "./selection.ts";
import { texture } from "./textures.ts";

/** The classes for a name or a bar that this user may see under a display mode, or `undefined`. */
function shownAs(token: TokenDocument, mode: number, classes: string): string | undefined {
  if (token.disposition === DISPOSITIONS.SECRET && !token.testUserPermission(currentUser(), "OBSERVER"))
    return undefined;
  const onHover = `${classes} on-hover`;
  const byMode: Record<number, string | false> = {
    [DISPLAY_MODES.CONTROL]: selection().includes(token) && classes,
    [DISPLAY_MODES.OWNER_HOVER]: token.isOwner && onHover,
    [DISPLAY_MODES.HOVER]: onHover,
    [DISPLAY_MODES.OWNER]: token.isOwner && classes,
    [DISPLAY_MODES.ALWAYS]: classes,
  };
  return byMode[mode] || undefined;
}

function barElement(token: TokenDocument, name: BarName): HTMLElement[] {
  const bar = barOf(token, name);
  const classes = shownAs(token, token.displayBars, `token-bar ${name}`);
  if (!bar?.max || !classes) return [];
  const drawn = element("span", {
    class: classes,
    "data-value": String(bar.value),
    "data-max": String(bar.max),
  });
  drawn.style.setProperty("--filled", `${100 * Math.min(1, Math.max(0, bar.value / bar.max))}%`);
  return [drawn];
}

function statusIcons(token: TokenDocument): HTMLElement[] {
  return (token.actor?.effects.filter(showsOnToken) ?? []).flatMap((effect) => {
    if (!effect.img) return [];
    const classes = effect.getFlag("core", "overlay") ? "token-status overlay" : "token-status";
    return [
      texture(effect.img, {
        class: classes,
        alt: effect.name,
        "data-status": [...effect.statuses].join(" "),
      }),
    ];
  });
}

/** What is drawn inside a token's square. */
export function tokenFace(token: TokenDocument): HTMLElement[] {
  const nameClasses = shownAs(token, token.displayName, "token-name");
  return [
    ...(token.texture.src ? [texture(token.texture.src, { class: "token-image" })] : []),
    element("span", { class: "token-statuses" }, ...statusIcons(token)),
    ...barElement(token, "bar1"),
    ...barElement(token, "bar2"),
    ...(nameClasses ? [element("span", { class: nameClasses }, token.name)] : []),
  ];
}
