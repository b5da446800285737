import { ensureChromium } from "../../tools/chromium.ts";

/** Runs before the browser tests, so that installing Chromium counts against no test's time. */
export default function findBrowser() {
  ensureChromium();
}
