const FAILING = ["JournalEntry", "JournalEntryPage", "Actor", "Card", "ChatMessage"];

async function disturbRequest(run, fault) {
  const after = run.any([20, 200, 700, 2300]);
  await run
    .any(run.present.filter(({ isGm }) => !isGm))
    ?.ask((next) => void chaos.network.push(next), { fault, after });
}

async function trapReferee(run, fault, then) {
  const trap = { writes: run.pick(5), holdsBack: run.pick(2) > 0 };
  const gms = run.present.filter(({ isGm }) => isGm);
  const wroteAt = await Promise.all(gms.map((tab) => tab.ask(() => chaos.wroteAt)));
  const referee = gms[wroteAt.indexOf(Math.max(...wroteAt))];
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

/** Each fault, with how often it is tried. A fault is counted only when it has really struck. */
export const FAULTS = {
  delay: [6, (run) => disturbRequest(run, "delay")],
  repeat: [6, (run) => disturbRequest(run, "repeat")],
  failedWrite: [
    6,
    (run) => {
      const [kind, { round }] = [run.any(FAILING), run];
      // Three failures in a row are given up on, and reported, by design.
      if (run.failing.has(kind)) return;
      run.failing.add(kind);
      run.night.server.failWrites(
        ({ documentName }) => round === run.round && documentName === kind && run.count("failedWrite"),
      );
    },
  ],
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
  drop: [
    1,
    async (run) => {
      // A tab of the same user that is still loading would be cut before the run could see it.
      await run.quiet();
      const tab = run.any(run.present);
      if (tab && run.count("drop")) run.night.server.dropConnections(tab.user);
    },
  ],
  restart: [
    0.5,
    async (run) => {
      await run.quiet();
      run.count("restart");
      await run.night.restartUnderPages();
    },
  ],
};
