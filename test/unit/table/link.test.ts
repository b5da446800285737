import { expect, test } from "vitest";
import { useMemoryNights } from "../../memory/nights.ts";

const startNight = useMemoryNights();
const NOTICE = "black-hand-link";
const OVERLAY = "black-hand-overlay";

const oracle = (gm, bid = 0) => gm.globals.blackHand.oracle({ trump: "hearts", bid });
const risk = async (player) => player.macro("play", await player.move({ source: "risk" }));
const commits = (night) =>
  night.server.writes.filter(({ documentName }) => documentName === "JournalEntry").length;

async function barOf(night, { globals }) {
  const table = globals.tables.get(night.table);
  return (await globals.modules.bar()).describeBar(table, table.state, false);
}

test("the GM's link drops for 2 s: the GM is told, players read who is awaited, and bots go on by themselves", async () => {
  const night = await startNight();
  const [gm] = await night.seatParty("mafia-mania", 0, { bots: 3 });
  const watcher = await night.join("Player 1");
  await night.sleep(5000);

  const cut = gm.cutOff(2000);
  await night.sleep(500);
  expect(gm.shown(NOTICE)).toContain("your connection dropped");
  expect((await barOf(night, watcher)).warning).toContain("Waiting for Gamemaster");
  const stoppedAt = await watcher.revision();
  await cut;
  await night.until(async () => (await watcher.revision()) > stoppedAt, 15_000);
  expect([gm.loads, gm.shown(NOTICE), gm.globals.told]).toEqual([1, null, []]);
  expect((await barOf(night, watcher)).warning).toBeNull();
});

test("a player catches up on the table, a sheet, the stacks, chat and the hook, without reloading", async () => {
  const night = await startNight({ as: "module", generation: 13 });
  const [gm, ada, bruno] = await night.seatParty("cartomancy", 2);
  const heard = [];
  ada.globals.Hooks.on("blackHand.move", (_table, events) => heard.push(events[0].type));
  const cut = ada.cutOff(3000);
  await night.sleep(100);
  expect((await ada.macro("play", { type: "nothing" })).reason).toMatch(/reconnecting$/);
  await gm.macro("play", { type: "inflict", target: gm.actor("Ada").uuid, toll: { efforts: 2 } });
  await oracle(gm, 1);
  await risk(bruno);
  await gm.actor("Ada").items.getName("Crowbar").delete();
  await gm.actor("Ada").createEmbeddedDocuments("Item", [{ name: "Torch", type: "black-hand.gear" }]);
  await cut;

  await night.until(() => ada.shown(NOTICE) === null, 15_000);
  const sheet = ({ system, items }) => [system.efforts.value, items.map(({ name }) => name).slice(-2)];
  expect(sheet(ada.actor("Ada"))).toEqual([1, ["Leather coat", "Torch"]]);
  expect(ada.globals.game.cards.getName("Cartomancy spread").cards.size).toBe(2);
  expect([ada.chat, heard]).toEqual([gm.chat.slice(1), ["inflicted", "opened", "played"]]);
  expect([await risk(ada), ada.loads]).toEqual([{ ok: true }, 1]);
});

test.each([
  ["before it arrives", 10],
  ["before the answer", 50],
])("a move whose link drops %s acts once", async (_when, after) => {
  const night = await startNight();
  const [gm, ada] = await night.seatParty("cartomancy", 1);
  await oracle(gm);
  await night.settle();
  const answer = risk(ada);
  await night.sleep(after);
  await ada.cutOff(20_000);
  expect([await answer, await gm.revision()]).toEqual([{ ok: true }, 2]);
});

test("a move that a long break cut off is given up, and does not act when the GM returns", async () => {
  const night = await startNight();
  const [gm, ada] = await night.seatParty("cartomancy", 1);
  await oracle(gm);
  await night.settle();
  const answer = risk(ada);
  await gm.cutOff(300_000);
  await night.sleep(30_000);
  expect([(await answer).reason, await gm.revision()]).toEqual([expect.stringMatching(/refereeLeft$/), 1]);
});

test("a player who missed the GM's return, and another's leaving, learns of both", async () => {
  const night = await startNight();
  const [gm, ada, bruno] = await night.seatParty("cartomancy", 2);
  await oracle(gm);
  gm.close();
  await night.settle();
  const cut = ada.cutOff(2000);
  await gm.load();
  bruno.close();
  await cut;
  await night.sleep(10_000);
  expect((await barOf(night, ada)).awaited).toBe("Waiting for you, and for Player 2 (offline)");
  expect(await risk(ada)).toEqual({ ok: true });
});

test("when the refereeing GM leaves, another GM's tab plays the bots with no request to wake it", async () => {
  const night = await startNight({ hostile: { secondGm: true } });
  const standby = await night.join("Gamemaster 2");
  const [gm] = await night.seatParty("mafia-mania", 0, { bots: 2 });
  gm.close();
  await night.sleep(200);
  const stoppedAt = await standby.revision();
  await night.until(async () => (await standby.revision()) > stoppedAt, 15_000);
});

test("an overlay that is cut off while the GM reloads shows what is played afterwards", async () => {
  const night = await startNight();
  const [gm] = await night.seatParty("cartomancy", 1);
  const stream = await night.join("Stream", { path: "stream" });
  await oracle(gm, 1);
  await night.until(() => stream.shown(OVERLAY)?.includes("1 heart"));
  const cut = stream.cutOff(2000);
  await gm.reload();
  await cut;
  await gm.macro("play", await gm.move({ type: "close" }));
  await oracle(gm, 3);
  await night.until(() => stream.shown(OVERLAY).includes("3 hearts"), 15_000);
  expect(stream.loads).toBe(1);
});

test("an overlay whose clock is set back five minutes goes on", async () => {
  const night = await startNight();
  const [gm] = await night.seatParty("cartomancy", 1);
  const stream = await night.join("Stream", { path: "stream" });
  await oracle(gm, 1);
  await night.sleep(5000);
  stream.skew = -300_000;
  await gm.macro("play", await gm.move({ type: "close" }));
  await oracle(gm, 3);
  await night.until(() => stream.shown(OVERLAY).includes("3 hearts"), 5000);
});

test("where catching up fails, the overlay reloads at once, and a person's page after a countdown", async () => {
  const night = await startNight({ hostile: { refuseQueries: true } });
  const [gm, ada, bruno] = await night.seatParty("cartomancy", 2);
  const stream = await night.join("Stream", { path: "stream" });
  gm.isHidden = true;
  await Promise.all([gm, ada, bruno, stream].map((tab) => tab.cutOff(500)));
  await night.sleep(1000);
  expect([stream.loads, ada.loads]).toEqual([2, 1]);
  expect(ada.shown(NOTICE)).toMatch(/so it will reload.* 8 s Reload now Not yet$/);

  bruno.globals.document.getElementById(NOTICE).children.at(-1).onclick();
  await night.sleep(13_000);
  expect([gm.loads, ada.loads, bruno.loads]).toEqual([2, 2, 1]);
  expect(bruno.shown(NOTICE)).toMatch(/Reload it to go on\. Reload now$/);
  expect((await bruno.macro("play", { type: "nothing" })).reason).toMatch(/stale$/);
  await oracle(gm);
  await night.settle();
  expect(await risk(ada)).toEqual({ ok: true });
});

test("a page that missed a change to a foe on the map reloads, and one that missed none does not", async () => {
  const night = await startNight();
  const [gm, ada] = await night.seatParty("cartomancy", 1);
  const { game, Actor } = gm.globals;
  const thug = await Actor.create({ name: "Thug", type: "foe", system: { efforts: { max: 3 } } });
  const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [
    (await thug.getTokenDocument()).toObject(),
  ]);
  await token.actor.update({ "system.efforts.value": 2 });
  await night.settle();
  await ada.cutOff(2000);
  await night.sleep(15_000);
  expect(ada.loads).toBe(1);

  await Promise.all([ada.cutOff(2000), token.actor.update({ "system.efforts.value": 1 })]);
  await night.until(() => ada.loads === 2 && !ada.isLoading, 15_000);
});

test.each([
  ["finds nothing", () => []],
  ["finds nothing by id", (found, { ids }) => (ids ? [] : found)],
  ["leaves our flags out of an index", (found, { ids }) => (ids ? found : found.map(({ _id }) => ({ _id })))],
])("a server that %s is not believed, and the page reloads", async (_answer, spoil) => {
  const night = await startNight();
  const [gm] = await night.seatParty("cartomancy", 1);
  const receive = night.hub.receive.bind(night.hub);
  night.hub.receive = (tab, name, args) => {
    const send = (event, id, found) => tab.send(event, id, spoil(found, args[1]));
    receive(name === "query" ? { ...tab, send } : tab, name, args);
  };
  const writes = night.server.writes.length;
  await gm.cutOff(500);
  await night.until(() => gm.loads === 2, 15_000);
  expect(night.server.writes.length).toBe(writes);
});

test("a world with no running table is never disturbed, until a game begins", async () => {
  const night = await startNight({ as: "module", hostile: { refuseQueries: true } });
  const [gm, player] = [await night.join("Gamemaster"), await night.join("Player 1")];
  const cut = player.cutOff(2000);
  await night.sleep(500);
  expect(player.shown(NOTICE)).toBeNull();
  await cut;
  await night.sleep(60_000);
  expect([player.shown(NOTICE), player.loads, player.globals.told, player.globals.opened]).toEqual([
    null,
    1,
    [],
    [],
  ]);

  await gm.globals.blackHand.start("cartomancy");
  await night.until(() => player.loads === 2 && !player.isLoading, 15_000);
});

test("a game that began while a player was cut off opens for them", async () => {
  const night = await startNight({ as: "module" });
  const [gm, player] = [await night.join("Gamemaster"), await night.join("Player 1")];
  const [, table] = await Promise.all([player.cutOff(2000), gm.globals.blackHand.start("cartomancy")]);
  await night.until(() => player.globals.opened.includes(table), 15_000);
  expect(player.loads).toBe(1);
});

test.each([1100, 2500, 8000])(
  "at %i ms each way a move changes its sheets, and the table then rests",
  async (delay) => {
    const night = await startNight({ hostile: { secondGm: true } });
    await night.join("Gamemaster 2");
    const [gm, ada, bruno] = await night.seatParty("cartomancy", 2);
    night.delay = delay;
    await gm.macro("play", { type: "call", chip: "efforts" });
    await night.settle();
    const answers = await Promise.all(
      [ada, bruno].map(async (tab) => tab.macro("play", await tab.move({ type: "pay" }))),
    );
    await night.sleep(40 * delay);
    expect(answers).toEqual([{ ok: true }, { ok: true }]);
    expect(["Ada", "Bruno"].map((name) => ada.actor(name).system.efforts.value)).toEqual([2, 2]);

    // Once the link's pace is known, a move is one write again, and the second GM no longer takes over.
    await gm.macro("play", { type: "inflict", target: gm.actor("Ada").uuid, toll: { efforts: 1 } });
    await night.sleep(40 * delay);
    const before = commits(night);
    await ada.macro("play", await ada.move({ type: "mark", behaviour: "clubs" }));
    await night.sleep(40 * delay);
    expect([commits(night) - before, ada.actor("Ada").system.marker]).toEqual([1, "clubs"]);
  },
);
