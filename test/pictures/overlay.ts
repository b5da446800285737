import { openStream } from "../support/on-air.ts";

export async function overlayPicture(night, save) {
  const [gm, ada] = await night.seatParty(["Ada", "Bruno", "Cleo"]);
  await gm.stack("4S", "3D", "QH");
  await gm.macro("play", { type: "open", trump: "hearts", bid: 3, title: "Across the rooftops", draw: true });
  await ada.sees("Triumph");
  const stream = await openStream(night);
  await stream.overlay.locator(".bh-tone-triumph").waitFor();
  await stream.overMap(() => save(stream, "overlay"));
}
