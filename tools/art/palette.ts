export const IVORY = "#f8f1de";
export const PARCHMENT = "#eee2c2";
export const BRASS = "#b8964e";
export const BRIGHT_BRASS = "#e2c67f";
export const DARK_BRASS = "#7d5c16";
export const GREEN = "#0f3a2c";
export const JADE = "#176247";
export const BLACK = "#16151a";
/** Much lighter than the black, so the two stay apart in greyscale. */
export const RED = "#c0202c";
