// Each fault, with how often it is tried. A fault is counted only when it has really struck.
import { Violation } from "./ledger.ts";

const FAILING = ["JournalEntry", "JournalEntryPage", "Actor", "Card", "ChatMessage"];

async function disturbRequest(run, fault) {
  const after = run.any([20, 200, 700, 2300]);
  await run
    .any(run.players.filter(({ isGm }) => !isGm))
    ?.ask((next) => void chaos.network.push(next), { fault, after });
}

async function trapReferee(run, fault, then) {
  const trap = { writes: run.pick(5), holdsBack: run.pick(2) > 0 };
  const referee = run.present
    .filter(({ isGm }) => isGm)
    .sort((first, second) => second.wroteAt - first.wroteAt)[0];
  await referee?.setTrap(trap, () => {
    run.count(fault);
    return then(referee);
  });
}

async function addGm(run, fault, user) {
  if (run.tabs.filter(({ isGm }) => isGm).length >= 3) return;
  run.count(fault);
  run.meanwhile(run.open(user));
}

function failWrite(run) {
  const [kind, { round }] = [run.any(FAILING), run];
  // Three failures in a row are given up on, and reported, by design.
  if (run.failing.has(kind)) return;
  run.failing.add(kind);
  run.night.server.failWrites(
    ({ documentName }) =>
      round === run.round && run.spared !== kind && documentName === kind && run.count("failedWrite"),
  );
}

async function cutLink(run, tab, fault) {
  if (!tab || tab.isCut) return;
  run.count(fault);
  run.meanwhile(tab.cutOff(run.any(run.host.cuts)));
}

export const FAULTS = {
  delay: [6, (run) => disturbRequest(run, "delay")],
  repeat: [6, (run) => disturbRequest(run, "repeat")],
  failedWrite: [6, failWrite],
  freeze: [
    4,
    (run) => {
      const milliseconds = run.any([300, 2600, 4000]);
      return trapReferee(run, "freeze", (tab) => tab.wakeAfter(milliseconds));
    },
  ],
  close: [2, (run) => trapReferee(run, "close", (tab) => run.close(tab))],
  secondGm: [1, (run) => addGm(run, "secondGm", "Gamemaster 2")],
  secondTab: [1, (run) => addGm(run, "secondTab", "Gamemaster")],
  drop: [2, (run) => cutLink(run, run.any(run.present), "drop")],
  restart: [
    0.5,
    async (run) => {
      // A tab that is still loading would be cut before the run could see it.
      await run.quiet();
      run.count("restart");
      await run.host.restart();
    },
  ],
};

/** What only the night in memory can do to a tab. */
function afflict(fault, change) {
  return (run) => {
    const tab = run.any(run.present);
    if (tab && run.count(fault)) change(tab.seat, run);
  };
}

/** A player edits a count on their sheet at about the time that a move changes it. */
async function crossEdit(run) {
  if (run.driver.id !== "cartomancy") return;
  // The later writer makes the correction, so its tab and its link have to last for one more round trip.
  for (const tab of run.tabs) tab.trap = null;
  await Promise.all([run.quiet(), ...run.tabs.map(({ settled }) => settled)]);
  await run.night.until(() => run.tabs.every(({ isAway, isCut }) => !isAway && !isCut));
  const gm = run.players.find(({ isGm }) => isGm);
  const player = run.players.find(({ user }) => user === "Player 1");
  if (!gm || !(await run.send(gm, { type: "configure", settings: { experience: "xp" } }))?.ok) return;

  run.spared = "Actor";
  const { uuid } = player.seat.actor("Ada");
  const listed = await gm.ask((table) => blackHand.legalMoves(table), run.ledger.table);
  const move = run.send(
    gm,
    listed.find(({ type, character }) => type === "award" && character === uuid),
  );
  await run.host.sleep(run.pick(4 * gm.seat.latency()));
  await player.ask(async () => {
    const ada = game.actors.getName("Ada");
    await ada.update({ "system.xp": ada.system.xp + 1 });
  });
  run.ledger.noteEdit(uuid, "system.xp", 1);
  if ((await move)?.ok) run.count("crossedEdit");
  await run.night.settle();
  run.spared = null;
}

/** A GM tries to delete one of our entries, or their whole folder. */
async function deleteInSidebar(run) {
  const wentThrough = await run.players
    .find(({ isGm, isCut }) => isGm && !isCut)
    ?.ask(async (place) => {
      const kept = game.journal.filter(({ folder }) => folder);
      const entry = kept[place % (kept.length + 1)];
      const deletion = entry
        ? entry.delete()
        : kept[0].folder.delete({ deleteContents: true, deleteSubfolders: true });
      return Boolean(await deletion);
    }, run.pick(100));
  if (wentThrough) throw new Violation("a saved game was lost in the sidebar");
  if (wentThrough === false) run.count("sidebar");
}

export const MEMORY_FAULTS = {
  ...FAULTS,
  dropAtWrite: [
    2,
    (run) => trapReferee(run, "dropAtWrite", (tab) => tab.cutOffAndWake(run.any(run.host.cuts))),
  ],
  slowLink: [1, afflict("slowLink", (tab, run) => (tab.delay = run.any([400, 1100, 2500])))],
  hiddenTab: [1, afflict("hiddenTab", (tab) => (tab.isHidden = true))],
  clockBack: [1, afflict("clockBack", (tab) => (tab.skew -= 300_000))],
  // The tab cannot catch up then, and has to reload.
  refusedQuery: [
    0.5,
    (run) => {
      run.night.setup.hostile.refuseQueries = true;
      run.meanwhile(run.host.sleep(4000).then(() => (run.night.setup.hostile.refuseQueries = false)));
      return cutLink(run, run.any(run.present), "refusedQuery");
    },
  ],
  crossedEdit: [4, crossEdit],
  sidebar: [1, deleteInSidebar],
};
