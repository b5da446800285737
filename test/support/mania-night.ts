import { expect } from "vitest";

/** Repeatable dice, and lots that fall on the first seat. For the referee's `night.join(user, { prepare })`. */
export function fixedLuck() {
  let value = 7;
  Math.random = () => (value = (Math.imul(value, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array && array.length === 1
      ? array
      : Crypto.prototype.getRandomValues.call(crypto, array);
}

export const viewOf = async (seat) => (await seat.macro("view")).game;
export const idOf = (seat) => seat.page.evaluate(() => game.user.id);
export const stall = (seat, name) => seat.window.locator(`.bh-stall[data-title="${name}"]`);
export const prompt = (seat) => seat.window.locator(".bh-mania-prompt");

export async function pickCard(seat, name) {
  seat.clicks += 1;
  await stall(seat, name).click();
}

/** Does something that makes one move, and waits until this seat has it. */
export async function moved(seat, act) {
  const before = await seat.revision();
  await act();
  await expect.poll(() => seat.revision(), { interval: 15 }).toBeGreaterThan(before);
}

export async function overrule(gm, ...moves) {
  for (const move of moves) expect(await gm.macro("play", move)).toEqual({ ok: true });
}

export const gift = (to, ...cards) => cards.map((card) => ({ type: "moveCard", from: null, to, card }));

/** The parts of the board that have to be scrolled, or whose words are cut off. */
export function overflowing(seat) {
  return seat.window
    .locator(
      ".bh-mania-stage, .bh-mania-ledger, .bh-mania-prompt, .bh-mania-band, .bh-mania-index, .bh-mania-title, .bh-mania-does",
    )
    .evaluateAll((parts) =>
      parts
        .filter(
          (part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 1,
        )
        .map((part) => `${part.className}: ${part.textContent.trim().slice(0, 30)}`),
    );
}
