/** Like `setTimeout`, but unaffected by a test that slows the page's timers to imitate a hidden tab. */
export function later(milliseconds: number, run: () => void): void {
  const signal = AbortSignal.timeout(milliseconds);
  signal.addEventListener("abort", () => run());
}
