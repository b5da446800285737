import { expect, test } from "vitest";
import { useMemoryNights } from "../../memory/nights.ts";
import { playerOf, reachRise } from "../../memory/playing.ts";
import { listenToHook, surfacesOf } from "../../memory/surfaces.ts";
import { STAKES } from "../../support/random-play.ts";

const startNight = useMemoryNights();

/** The same night twice, but for who asks. Whatever differs would give them away. */
test.each([1, 2, 3])("no surface depends on who asked for a Veil (seed %i)", async (seed) => {
  const seen = [];
  for (const asker of [1, 2]) {
    const night = await startNight({ seed });
    const play = playerOf(night);
    const [gm, ...players] = await reachRise(night, 3);
    for (const tab of [gm, players[0]]) listenToHook(tab);
    await play(players[0], { type: "overrule", ruling: { field: "passes", value: 2 } });
    await play(players[1], { type: "overrule", ruling: { field: "passes", value: 2 } });
    const { scene } = await play(players[0], { type: "narrate" });
    gm.globals.crypto.getRandomValues = (array) =>
      array instanceof Uint32Array ? array.fill(7) : crypto.getRandomValues(array);
    await play(players[asker], { type: "veil", card: scene.law[0].card });
    const { played } = gm.globals.tables.get(night.table).recordOf(await gm.revision());
    const surfaces = [
      await surfacesOf(gm, night),
      await surfacesOf(players[0], night),
      { ...played, post: null },
    ];
    for (const tab of players.slice(1).toReversed()) await tab.macro("undo");
    await night.settle();
    seen.push([...surfaces, await surfacesOf(players[0], night)]);
  }
  expect(seen[0][0].captions.at(-1)).toMatch(/^Move \d+ of \d+: veil a card$/);
  expect(seen[0].at(-1).chat.at(-1)).toMatch(/took back a move/);
  expect(seen[0]).toEqual(seen[1]);
});

test.each([1, 2, 3, 4])(
  "a player's surfaces hold only the outcomes that were earned (seed %i)",
  async (seed) => {
    const night = await startNight({ seed });
    const play = playerOf(night);
    const [gm, ada] = await night.seatParty("cartomancy", 2);
    listenToHook(ada);
    const known = async () => {
      const shown = JSON.stringify(await surfacesOf(ada, night));
      return Object.keys(STAKES).filter((grade) => shown.includes(STAKES[grade]));
    };
    const open = { type: "open", trump: "hearts", bid: 1, stakes: STAKES };
    await play(gm, open);
    await play(gm, { type: "close" });
    expect((await play(gm, open)).oracles[0].stakes).toEqual(STAKES);
    expect(await known()).toEqual([]);
    const { fate } = (await play(gm, { type: "draw" })).oracles[0];
    await play(gm, { type: "close" });
    expect(await known()).toEqual([fate]);
    await play(gm, open);
    await play(gm, { type: "showStakes" });
    expect(await known()).toEqual(Object.keys(STAKES));
  },
);
