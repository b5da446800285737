type Attributes = Record<string, string | number>;
export type Point = readonly [x: number, y: number];

export function round(value: number, digits = 1): number {
  return Number(value.toFixed(digits));
}

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? round(value, 2) : value}"`)
    .join("");
  return children.length ? `<${name}${written}>${children.join("")}</${name}>` : `<${name}${written}/>`;
}

/** Carries a pixel size as well as a viewBox, because Foundry's canvas needs one to make a texture. */
export function svgDocument(width: number, height: number, ...children: string[]): string {
  const root = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  return `${element("svg", root, ...children)}\n`;
}

export function filled(d: string, fill: string): string {
  return element("path", { d, fill });
}

export function stroked(d: string, stroke: string, width: number): string {
  return element("path", { d, fill: "none", stroke, "stroke-width": width });
}

/** Shapes are drawn in a 100-unit square. This transform centres one on a point at a given size. */
export function placement([x, y]: Point, size: number): string {
  return `translate(${round(x - size / 2)} ${round(y - size / 2)})scale(${round(size / 100, 3)})`;
}

export function placed(shape: string, centre: Point, size: number, fill: string): string {
  return element("g", { transform: placement(centre, size), fill }, shape);
}

/** Draws a top-left ornament in all four corners of a picture. */
export function inFourCorners(width: number, height: number, ...ornament: string[]): string {
  const mirrors = [`-1 0 0 1 ${width} 0`, `1 0 0 -1 0 ${height}`, `-1 0 0 -1 ${width} ${height}`];
  const copies = mirrors.map((matrix) => element("use", { href: "#corner", transform: `matrix(${matrix})` }));
  return element("g", { id: "corner" }, ...ornament) + copies.join("");
}
