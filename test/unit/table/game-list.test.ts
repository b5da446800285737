import { expect, test } from "vitest";
import { useMemoryNights } from "../../memory/nights.ts";
import { savedBy } from "../../saved/worlds.ts";
import { reachBirth, setOf } from "../../support/steady-costs.ts";

const startNight = useMemoryNights();
const SCOPE = "black-hand-system";
const DAY_MS = 24 * 60 * 60 * 1000;

const rowsOf = async ({ globals }) => (await globals.modules.gameRows()).describeGames(globals.tables);
const labelsOf = ({ buttons }) => buttons.map(({ label }) => label);

async function act(night, gm, table, verb) {
  const row = (await rowsOf(gm)).find((each) => each.table === table);
  await (await gm.globals.modules.gameRows()).actOnGame(gm.globals.lobby, row, verb);
  await night.settle();
}

async function campaign() {
  const night = await startNight();
  const [gm, ada] = await night.seatParty("cartomancy", 1);
  await gm.macro("play", { type: "configure", settings: { specialSuit: "Stars" } });
  await gm.globals.blackHand.oracle({ trump: "hearts", bid: 1 });
  await night.settle();
  return { night, gm, ada };
}

const ATTEMPTS = {
  "deleting the table": ({ journal }) => journal.getName("Cartomancy").delete(),
  "deleting its history": ({ journal }) => journal.getName("History of Cartomancy").delete(),
  "deleting a page of history": ({ journal }) =>
    journal.getName("History of Cartomancy").pages.contents[0].delete(),
  "deleting their folder with all in it": ({ journal }) =>
    journal.getName("Cartomancy").folder.delete({ deleteContents: true, deleteSubfolders: true }),
  "duplicating the table": ({ journal }, { JournalEntry }) =>
    JournalEntry.create(journal.getName("Cartomancy").toObject()),
  "duplicating its history": ({ journal }, { JournalEntry }) =>
    JournalEntry.create(journal.getName("History of Cartomancy").toObject()),
  "importing over its history": ({ journal }) =>
    journal.getName("History of Cartomancy").importFromJSON("{}"),
};

test.each(Object.keys(ATTEMPTS))("%s is stopped, with the reason", async (attempt) => {
  const { night, gm } = await campaign();
  const writes = night.server.writes.length;
  await ATTEMPTS[attempt](gm.globals.game, gm.globals);
  expect([night.server.writes.length, gm.globals.told]).toEqual([
    writes,
    [expect.stringContaining("holds a saved game")],
  ]);
});

test("a folder of the GM's own is stopped only if deleting it would take our entries", async () => {
  const { gm } = await campaign();
  const { game, Folder } = gm.globals;
  const [outer, other] = await Folder.create(
    ["Archive", "Notes"].map((name) => ({ name, type: "JournalEntry" })),
  );
  await game.journal.getName("Cartomancy").folder.update({ folder: outer.id });
  const all = () => ({ deleteContents: true, deleteSubfolders: true });
  expect([await outer.delete(all()), await other.delete(all())]).toEqual([undefined, other]);
  expect(await outer.delete()).toBe(outer);
});

test("renaming and moving our entries, and removing their folders, is harmless", async () => {
  const { night, gm, ada } = await campaign();
  for (const entry of gm.globals.game.journal) await entry.update({ name: "Whatever" });
  for (const folder of gm.globals.game.folders.contents)
    await folder.delete({ deleteContents: folder.type === "Cards" });
  await night.settle();
  await gm.reload();
  expect(await ada.macro("play", await ada.move({ source: "risk" }))).toEqual({ ok: true });
  expect([await gm.macro("undo"), await gm.macro("undo")]).toEqual([{ ok: true }, { ok: true }]);
  expect(gm.globals.game.cards.getName("Cartomancy deck").availableCards).toHaveLength(54);
});

test("a GM names, ends, resumes and deletes a game", async () => {
  const { night, gm, ada } = await campaign();
  const { game, blackHand, modules, tables } = gm.globals;
  await (await modules.gameRows()).nameGame(tables, night.table, "  Ночь <i>  ");
  expect(game.journal.map(({ name }) => name)).toEqual(["Ночь <i>", "History of Ночь <i>"]);
  expect([labelsOf((await rowsOf(gm))[0]), labelsOf((await rowsOf(ada))[0])]).toEqual([
    ["Open", "Replay", "End"],
    ["Open", "Replay"],
  ]);

  const risk = await ada.move({ source: "risk" });
  await act(night, gm, night.table, "end");
  expect([(await ada.macro("play", risk)).reason, (await ada.macro("view")).over, game.cards.size]).toEqual([
    expect.stringMatching(/ended$/),
    true,
    0,
  ]);
  const second = await blackHand.start("cartomancy");
  await act(night, gm, night.table, "resume");
  expect(gm.globals.told).toEqual([expect.stringContaining("End “Cartomancy” first.")]);

  await act(night, gm, second, "end");
  await act(night, gm, night.table, "resume");
  expect([await ada.macro("play", risk), (await gm.macro("view")).game.settings.specialSuit]).toEqual([
    { ok: true },
    "Stars",
  ]);
  await (await modules.gameList()).deleteGame(second);
  await night.settle();
  expect([game.journal.size, game.cards.size, (await rowsOf(gm)).length]).toEqual([2, 2, 1]);
});

test.each([0, 1, 2])(
  "table %i of the first release, deleted while the package was off, is brought back",
  async (place) => {
    const { world, tables } = savedBy("0.1.0");
    const whole = await startNight({ world: structuredClone(world) });
    const { id } = tables[place];
    const { game: wanted } = (await whole.join("Gamemaster")).globals.blackHand.view(id);
    world.documents.JournalEntry = world.documents.JournalEntry.filter(({ _id }) => _id !== id);
    const night = await startNight({ world });
    const gm = await night.join("Gamemaster");
    expect(labelsOf((await rowsOf(gm))[0])).toEqual(["Bring back", "Delete"]);
    await act(night, gm, id, "bringBack");
    expect([gm.globals.blackHand.view(id).game, gm.globals.told]).toEqual([wanted, []]);
  },
);

test("a table with a card set of its own is brought back with that set", async () => {
  const night = await startNight();
  const gm = await night.join("Gamemaster");
  const { tables, lobby, blackHand } = gm.globals;
  const players = ["a", "b"].map((seat) => ({ seat, user: gm.userSource._id, bot: null }));
  const { id } = await tables.start(lobby.games[2].adapter, players, { cards: setOf(60) });
  await blackHand.play(
    id,
    blackHand.legalMoves(id).find(({ type }) => type === "roll"),
  );
  const { game: wanted } = blackHand.view(id);
  const { documents } = night.world.data;
  documents.JournalEntry = documents.JournalEntry.filter(({ flags }) => !flags[SCOPE].game);
  await gm.reload();
  await act(night, gm, id, "bringBack");
  expect([gm.globals.blackHand.view(id).game, wanted.cards.length]).toEqual([wanted, 60]);
});

test("an abandoned game neither opens on reload nor takes the next-action key, until it moves again", async () => {
  const night = await startNight({ as: "module" });
  const [gm, player] = await night.seatParty("mafia-mania", 2);
  const abandoned = night.table;
  const opens = async () => {
    await player.reload();
    await night.settle();
    const onLoad = [...new Set(player.globals.opened.splice(0))];
    player.globals.lobby.goToNextAction();
    return [onLoad, player.globals.opened.at(-1)];
  };
  expect(await opens()).toEqual([[abandoned], abandoned]);

  const next = await gm.globals.blackHand.start("cartomancy");
  await gm.reload();
  expect(await opens()).toEqual([[], next]);
  await player.macro("play", await player.move({ type: "roll" }));
  await night.settle();
  expect(await opens()).toEqual([[abandoned], abandoned]);

  player.skew = 31 * DAY_MS;
  expect(await opens()).toEqual([[], "launcher"]);
});

test("another group's game does not make a player's own an abandoned one", async () => {
  const night = await startNight({ as: "module" });
  const [gm, player] = await night.seatParty("mafia-mania", 2);
  await gm.globals.blackHand.start("cosa-nostra", { users: [night.world.users[5]._id] });
  await player.reload();
  expect(player.globals.opened).toEqual([night.table]);
});

test("a chronicle is written again after a deletion, for a running game and for an ended one", async () => {
  const night = await startNight();
  const [gm, player] = await night.seatParty("cosa-nostra", 1);
  await reachBirth(player);
  await player.macro("play", { type: "tell", keyword: 0, text: "It began on the docks." });
  await night.settle();
  const { game, JournalEntry, tables, modules } = gm.globals;
  const chronicle = () => game.journal.find(({ flags }) => flags[SCOPE].chronicleOf);
  const told = () => chronicle()?.pages.some(({ text }) => text.content.includes("It began on the docks."));

  await chronicle().pages.contents.at(-1).delete();
  await night.until(told);
  await chronicle().delete();
  await night.until(told);
  await (await JournalEntry.create(chronicle().toObject())).delete();
  await night.settle();
  expect(gm.globals.told).toEqual(Array(2).fill(expect.stringContaining("is written again")));

  await act(night, gm, night.table, "end");
  await chronicle().delete({ [SCOPE]: { isOwn: true } });
  await (await modules.rewrite()).rewriteChronicle(tables.get(night.table));
  expect(told()).toBe(true);
});
