import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);
const FOLDER = join(import.meta.dirname, "../../test-results");
const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");
const OURS =
  ".black-hand.application > .window-content, #black-hand-overlay, #black-hand-link, .chat-message:last-child .black-hand";

/** axe cannot judge contrast over a gradient, so each is replaced by its least favourable colour. */
const FLAT_BACKGROUNDS = `
  .black-hand * { animation: none !important; transition: none !important; }
  .black-hand.application > .window-content, .black-hand .bh-felt { background: var(--bh-glow) !important; }
  .theme-light .black-hand.application > .window-content { background: var(--bh-surface) !important; }
  .black-hand .bh-picture.bh-felt { background: #2a2420 !important; }
  .black-hand .bh-framed { border-image: none !important; }`;

function setTheme(theme) {
  for (const each of ["dark", "light"]) document.body.classList.toggle(`theme-${each}`, each === theme);
}

async function seriousViolations([selector, css, runOnly]) {
  if (!document.querySelector(selector)) return [];
  const style = document.head.appendChild(
    Object.assign(document.createElement("style"), { textContent: css }),
  );
  const sparing = { resultTypes: ["violations"], selectors: false, preload: false };
  const { violations } = await axe.run(selector, { ...sparing, runOnly });
  style.remove();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id} ${any[0]?.data?.contrastRatio ?? ""} ${html.slice(0, 160)}`),
    );
}

/** What axe finds serious or critical in our windows, in both themes. `PICTURES=1` also saves a screenshot of each. */
export async function inspect(page, name) {
  const own = await page.evaluate(() =>
    ["dark", "light"].find((each) => document.body.classList.contains(`theme-${each}`)),
  );
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(AXE);
  const faults = [];
  for (const theme of own ? [own === "dark" ? "light" : "dark", own] : ["plain"]) {
    await page.evaluate(setTheme, theme);
    // A theme changes nothing but colours.
    const rules = own && theme !== own ? ["color-contrast"] : undefined;
    const found = await page.evaluate(seriousViolations, [OURS, FLAT_BACKGROUNDS, rules]);
    faults.push(...found.map((fault) => `${name}, ${theme}: ${fault}`));
    if (!process.env.PICTURES) continue;
    mkdirSync(FOLDER, { recursive: true });
    await page.screenshot({ path: join(FOLDER, `${name}.${theme}.png`), animations: "disabled" });
  }
  return faults;
}
