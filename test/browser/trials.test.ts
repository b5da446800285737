// Faults that users of other packages met, for the games whose own tests do not already meet them.
import { expect, test } from "vitest";
import { useNights } from "../support/browser.ts";
import { foundFamily, rig } from "../support/family-night.ts";

const startNight = useNights();

test("Cosa Nostra: moves at the same instant all count, and a deleted card is put back without naming it", async () => {
  const night = await startNight({ delay: 50 });
  const host = await night.join("Gamemaster");
  const seats = [await night.join("Player 1"), await night.join("Player 2"), host];
  const [ada] = seats;
  await foundFamily(host, seats);
  await ada.press("Narrate");
  await rig(host, 6, "bet-9S", "law-KH");
  await ada.press(/^Muscles:/);
  await ada.press("Bet");
  await host.sees("A Law card goes into the hand.");
  await Promise.all(seats.map((seat, place) => seat.macro("play", { type: "write", text: `Line ${place}` })));
  for (const place of seats.keys()) await ada.sees(`Line ${place}`);

  const held = () =>
    host.page.evaluate(() => game.cards.getName("Cosa Nostra: hand of Player 1").cards.map(({ id }) => id));
  await expect.poll(held).toHaveLength(1);
  await host.page.evaluate(() =>
    game.cards
      .getName("Cosa Nostra: hand of Player 1")
      .cards.contents[0].delete()
      .then(() => null),
  );
  await host.sees("now put back: a face-down card", host.chat);
  await expect.poll(held).toHaveLength(1);
});

test("Mafia Mania: with no GM online the reason shows, and nothing fires on their return", async () => {
  const night = await startNight();
  const gm = await night.join("Gamemaster");
  const ada = await night.join("Player 1");
  await gm.page.evaluate(() =>
    blackHand.start("mafia-mania", { users: [game.users.getName("Player 1").id, game.user.id] }),
  );
  await ada.button(/^Roll/).waitFor();
  await gm.page.close();
  await ada.sees("No GM is online");
  await ada.press(/^Roll/);
  await ada.told("No GM is online");
  const back = await night.join("Gamemaster");
  await ada.window.getByText("No GM is online").waitFor({ state: "detached" });
  expect(
    await back.macro("play", {
      type: "moveCoins",
      from: null,
      to: (await back.macro("view")).game.active,
      amount: 1,
    }),
  ).toEqual({ ok: true });
  expect(await back.macro("view")).toMatchObject({ revision: 1, game: { phase: "roll" } });
});
