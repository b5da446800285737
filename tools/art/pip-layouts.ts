import type { Point } from "./svg.ts";

interface PipLayout {
  size: number;
  /** From the centre of the panel. */
  offsets: Point[];
}

function column(x: number, count: number, gap: number): Point[] {
  return Array.from({ length: count }, (_, row) => [x, (row - (count - 1) / 2) * gap]);
}

function sides(x: number, count: number, gap: number): Point[] {
  return [...column(-x, count, gap), ...column(x, count, gap)];
}

/** Ranks 2 to 10, with pips as large as the panel allows. */
export const PIP_LAYOUTS: PipLayout[] = [
  { size: 78, offsets: column(0, 2, 94) },
  {
    size: 64,
    offsets: [
      [-54, -54],
      [0, 0],
      [54, 54],
    ],
  },
  { size: 66, offsets: sides(47, 2, 94) },
  { size: 58, offsets: [...sides(56, 2, 112), [0, 0]] },
  { size: 54, offsets: sides(45, 3, 63) },
  { size: 52, offsets: [...sides(59, 3, 62), [0, -31]] },
  { size: 52, offsets: [...sides(59, 3, 62), ...column(0, 2, 62)] },
  { size: 50, offsets: [...sides(61, 3, 62), ...column(0, 3, 62)] },
  { size: 43, offsets: [...sides(58, 4, 48), ...column(0, 2, 96)] },
];
