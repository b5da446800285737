import { round, type Point } from "./svg.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function inset({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left + by, top: top + by, right: right - by, bottom: bottom - by };
}

/** Angles are in turns, clockwise from straight up. */
function polar([x, y]: Point, radius: number, turns: number): Point {
  const angle = turns * 2 * Math.PI;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

function polygon(points: Point[]): string {
  return `M${points.map(([x, y]) => `${round(x)} ${round(y)}`).join(" ")}Z`;
}

export function circle([x, y]: Point, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

export function lozenge([x, y]: Point, halfWidth: number, halfHeight: number): string {
  return `M${x} ${y - halfHeight}L${x + halfWidth} ${y} ${x} ${y + halfHeight} ${x - halfWidth} ${y}Z`;
}

export function star(centre: Point, points: number, outer: number, inner: number): string {
  const corners = 2 * points;
  return polygon(
    Array.from({ length: corners }, (_, n) => polar(centre, n % 2 ? inner : outer, n / corners)),
  );
}

/** Evenly spaced wedges between two radii. `share` is how much of the circle they cover. */
export function rays(centre: Point, count: number, from: number, to: number, share: number): string {
  const half = share / count / 2;
  return Array.from({ length: count }, (_, n) => {
    const [start, end] = [n / count - half, n / count + half];
    return polygon([
      polar(centre, from, start),
      polar(centre, to, start),
      polar(centre, to, end),
      polar(centre, from, end),
    ]);
  }).join("");
}

/** A rectangle whose corners are cut into two ziggurat steps. */
export function steppedRectangle({ left, top, right, bottom }: Box, step: number): string {
  const twice = (moves: string): string => moves + moves;
  return [
    `M${left + 2 * step} ${top}`,
    `H${right - 2 * step}${twice(`v${step}h${step}`)}`,
    `V${bottom - 2 * step}${twice(`h${-step}v${step}`)}`,
    `H${left + 2 * step}${twice(`v${-step}h${-step}`)}`,
    `V${top + 2 * step}${twice(`h${step}v${-step}`)}Z`,
  ].join("");
}
