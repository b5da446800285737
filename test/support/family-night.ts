import { readSlot } from "./stored.ts";

export const KEYWORDS = ["The docks", "Big Sal", "Bootleg gin", "The Blue Room", "Judge Moran", "Father Pio"];
const ROLES = ["Muscles", "Muscles", "Business", "Business", "Legitimacy", "Legitimacy"];

/** The state of the newest table, as anyone with a console could read it. */
export async function storedState(seat) {
  const text = await seat.page.evaluate(() => {
    const flags = game.journal.contents
      .flatMap((entry) => Object.values(entry.flags))
      .findLast((own) => own.slots);
    return flags.slots[flags.referee];
  });
  return readSlot(text).state;
}

/** Makes the host's next dice all show `face`, and its next cards these, written as "law-10H". */
export async function rig(host, face, ...cards) {
  const { decks } = await storedState(host);
  const shares = cards.map((id) => {
    const [deck, card] = id.split("-");
    const place = decks[deck].indexOf(card);
    if (place < 0) throw new Error(`${id} is not in its deck`);
    const share = (place + 0.5) / decks[deck].length;
    decks[deck].splice(place, 1);
    return share;
  });
  await host.fixPicks(shares);
  await host.page.evaluate((die) => void (Math.random = () => (die - 0.5) / 6), face);
}

export function pen(seat) {
  return seat.window.getByLabel("Your words");
}

/** Starts a game for these seats, eldest first, and plays it by macro up to the first offer of the Rise. */
export async function foundFamily(host, seats) {
  const users = await Promise.all(seats.map(({ page }) => page.evaluate(() => game.user.id)));
  const table = await host.page.evaluate((ids) => blackHand.start("cosa-nostra", { users: ids }), users);
  const play = async (seat, move) => {
    await seat.window.waitFor();
    const answer = await seat.page.evaluate((given) => blackHand.play(...given), [table, move]);
    if (!answer.ok) throw new Error(answer.reason);
  };
  const [eldest] = seats;
  await play(eldest, { type: "confirm" });
  for (const [place, text] of KEYWORDS.entries())
    await play(seats[place % seats.length], { type: "name", text });
  for (const [keyword, role] of ROLES.entries()) {
    await play(eldest, { type: "place", keyword, role: role.toLowerCase() });
  }
  for (const keyword of KEYWORDS.keys()) await play(eldest, { type: "tell", keyword, text: "" });
  await play(eldest, { type: "begin" });
  return table;
}

export async function placeKeywords(eldest) {
  for (const [place, role] of ROLES.entries()) await eldest.press(`Put ${KEYWORDS[place]} under ${role}`);
}
