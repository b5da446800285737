const ENABLED = ":not([aria-disabled=true], :disabled)";

/** Most pressing first. A window marks the part that holds the user's moves with `data-next`. */
const CANDIDATES = [
  `.bh-proposal .bh-primary${ENABLED}`,
  `[data-next] .bh-primary${ENABLED}`,
  `[data-next] :is([data-action=play], [data-action=choose]):not(.bh-tabs > *)${ENABLED}`,
  `.window-content button${ENABLED}`,
];

export function nextActionIn(frame: HTMLElement): HTMLElement | undefined {
  return CANDIDATES.map((selector) => frame.querySelector<HTMLElement>(selector)).find(
    (found) => found !== null,
  );
}
