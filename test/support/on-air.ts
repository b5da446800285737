import { readFileSync } from "node:fs";

const MAP = "dist/system/assets/maps/blue-heron.svg";

/** The stream page as OBS has it, with a busy picture where it is transparent. */
export async function openStream(night, user = "Stream") {
  const stream = await night.join(user, { path: "stream" });
  await stream.page.setViewportSize({ width: 1280, height: 720 });
  stream.overlay = stream.page.locator("#black-hand-overlay");
  stream.shows = (text) => stream.sees(text, stream.overlay);
  stream.photograph = async (name) => {
    const picture = `url(data:image/svg+xml;base64,${readFileSync(MAP).toString("base64")}) center / cover`;
    const style = await stream.page.addStyleTag({ content: `body { --black-hand-key: ${picture}; }` });
    await night.inspect(stream, name);
    await style.evaluate((element) => element.remove());
  };
  return stream;
}

export async function openDirector(gm) {
  await gm.press("Games");
  await gm.press("On air", gm.page.locator(".bh-launcher"));
  const panel = gm.page.locator(".bh-director");
  await panel.waitFor();
  return panel;
}

/** Everything that the screen reader has been told. */
export function spoken(seat) {
  return seat.page.locator("#black-hand-announcer p").allTextContents();
}
