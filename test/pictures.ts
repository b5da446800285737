// Takes the manual's pictures from the running product.
import { launchChromium } from "../tools/chromium.ts";
import { Night } from "./support/night.ts";

const browser = await launchChromium();
const night = await Night.start(browser);
const save = (seat, name) =>
  seat.page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85, animations: "disabled" });

const [gm, ada, bruno, cleo] = await night.seatParty(["Ada", "Bruno", "Cleo"]);
await gm.window.getByLabel("Danger", { exact: true }).fill("6");
await save(gm, "bidding");
await gm.stack("4S", "3D", "QH", "9C");
await gm.press(/^Announce 2 hearts/);
await gm.press("Draw the Fate");
await ada.press("Improve: Behaviour");
await ada.press("Draw");
await ada.press("Keep my result");
await cleo.press("Improve: Streetwise");
await cleo.press("Ask the GM");
await gm.press("Nod to Cleo");
await bruno.sees("Nine of clubs");
await bruno.press("Improve: Risk");
await bruno.sees("Chance of a fumble");
await save(bruno, "oracle");

await night.end();
await browser.close();
