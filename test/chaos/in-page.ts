// These run in a tab, so they use nothing from outside themselves.

/** Gives a loaded tab the global `chaos`, through which its requests and writes are disturbed and watched. */
export function instrument() {
  const chaos = { network: [], trap: null, isFrozen: false, wroteAt: 0, posts: new Set(), disturbed: [] };
  Object.assign(globalThis, { chaos });
  game.socket.on("disconnect", () => (chaos.wasCut = true));

  const emit = game.socket.emit.bind(game.socket);
  game.socket.emit = (channel, message) => {
    if (message.kind !== "request") return emit(channel, message);
    chaos.lastId = message.id;
    const { fault, after } = chaos.network.shift() ?? {};
    if (fault) chaos.disturbed.push(fault);
    if (fault) setTimeout(emit, after, channel, message);
    if (fault !== "delay") emit(channel, message);
  };

  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    if (!String(frame).startsWith('42["write"')) return send.call(this, frame);
    chaos.wroteAt = Date.now();
    const trap = chaos.trap && chaos.trap.writes-- === 0 && chaos.trap;
    // An Actor write cannot be fenced, so holding one back past the referee's own check is outside the promise.
    const holdsBack = trap?.holdsBack && !/"documentName":"(Actor|Item)"/.test(frame);
    if (!holdsBack) send.call(this, frame);
    if (!trap) return;
    Object.assign(chaos, { trap: null, isFrozen: true });
    // eslint-disable-next-line no-debugger -- The run's debugger stops the tab here, and closes or later wakes it.
    debugger;
    chaos.isFrozen = false;
    if (holdsBack) send.call(this, frame);
  };

  Hooks.on("updateJournalEntry", ({ flags }) => {
    const { slots, referee } = Object.values(flags).find((own) => own.slots) ?? {};
    // Posts that have a key share one message.
    for (const { id, key } of JSON.parse(slots?.[referee] || "{}").posts ?? []) chaos.posts.add(key ?? id);
  });
}

/** Sends a move, or with none an undo, and gives the request's id. `chaos[id]` resolves to the reply. */
export function request([table, move]) {
  chaos.lastId = null;
  if (chaos.isFrozen) return null;
  const reply = move ? blackHand.play(table, move) : blackHand.undo(table);
  if (chaos.lastId) chaos[chaos.lastId] = reply;
  return chaos.lastId;
}

/** This tab's copy of everything that belongs to a table. */
export function snapshot(table) {
  const own = (document) => document.flags["black-hand"] ?? document.flags["black-hand-system"] ?? {};
  const { slots, referee } = own(game.journal.get(table));
  const pages = game.journal
    .filter((entry) => own(entry).historyOf === table)
    .flatMap(({ pages }) => pages.contents);
  const stacks = game.cards.filter((stack) => own(stack).table === table);
  return JSON.stringify({
    shown: blackHand.view(table).revision,
    slot: slots[referee],
    history: pages.flatMap((page) => Object.values(own(page).records)),
    stacks: stacks.map((stack) => [
      own(stack).stack,
      stack.availableCards.map((card) => own(card).card).sort(),
    ]),
    actors: Object.fromEntries(game.actors.map((actor) => [actor.uuid, actor.toObject()])),
    journals: game.journal.contents
      .flatMap(({ pages }) => pages.contents)
      .map(({ text }) => new DOMParser().parseFromString(text.content ?? "", "text/html").body.textContent)
      .filter(Boolean),
    messages: game.messages
      .filter((message) => own(message).table === table)
      .map((message) => own(message).key ?? message.id),
  });
}
