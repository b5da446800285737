import { element } from "../interface/dom.ts";

const checked = new Set<string>();

async function checkSize(src: string): Promise<void> {
  const response = await fetch(src);
  // The browser reports a missing file itself.
  if (!response.ok) return;
  const root = new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
  if (!root.hasAttribute("width") || !root.hasAttribute("height")) {
    console.error(`${src.slice(0, 200)} needs width and height attributes to be drawn on the canvas.`);
  }
}

/** An image for the map. An SVG without a size looks fine in a page, but stalls Foundry's canvas in Firefox. */
export function texture(src: string, attributes: Record<string, string> = {}): HTMLImageElement {
  if (/^data:image\/svg|\.svg(\?.*)?$/i.test(src) && !checked.has(src)) {
    checked.add(src);
    // A fetch is cut short when the tab closes or reloads, which is no fault of the image.
    checkSize(src).catch(() => checked.delete(src));
  }
  return element("img", { src, alt: "", draggable: "false", ...attributes });
}
