import morphdom from "morphdom";
import { copyStamp } from "./animation-clock.ts";

/** A control is never turned into another, under a pointer or the keyboard, nor one animation into the next. */
function keyOf(node: Node): string | undefined {
  if (node.nodeType !== Node.ELEMENT_NODE) return undefined;
  const element = node as Element;
  return element.id || element.getAttribute("name") || element.getAttribute("data-timed") || undefined;
}

function needsUpdate(shown: HTMLElement, next: HTMLElement): boolean {
  if (shown.isEqualNode(next)) return false;
  copyStamp(shown, next);
  // A browser goes on showing the old picture until the new one has loaded.
  if (shown.getAttribute("src") !== next.getAttribute("src")) shown.removeAttribute("src");
  return true;
}

/** A part with fields is left for Foundry to replace, and for `Typing` to mend. */
export function isPatchable(shown: HTMLElement, next: HTMLElement): boolean {
  return [shown, next].every((part) => !part.querySelector("input, textarea, select"));
}

/** Changes only what differs, so that the browser lays out and paints no more than that. */
export function patch(shown: HTMLElement, next: HTMLElement): void {
  morphdom(shown, next, { getNodeKey: keyOf, onBeforeElUpdated: needsUpdate });
}
