import { PACKAGE_ID } from "../../foundry/build.ts";
import { flagsOf, withFlags } from "../../foundry/documents.ts";
import { ASSUMED, fails, issue, read, Skipped, types, write, type Check } from "../check.ts";

export const documentChecks: Check[] = [
  {
    name: "creation replaces an id unless keepId is set, and refuses one that exists",
    source: types("common/abstract/document"),
    async run(kit) {
      const _id = foundry.utils.randomID();
      const keeping = (): Promise<JournalEntry.Stored> => kit.journal({ _id }, { keepId: true });
      return [(await kit.journal({ _id })).id === _id, (await keeping()).id === _id, await fails(keeping)];
    },
    expected: [false, true, true],
  },
  {
    name: "objects merge, arrays are replaced and dotted keys expand even inside arrays",
    source: issue(8176),
    async run(kit) {
      const entry = await kit.journal(withFlags({ kept: 1, list: [1, 2] }));
      await write(entry, withFlags({ list: [{ "a.b": 3 }] }));
      return flagsOf(entry);
    },
    expected: { selfTest: true, kept: 1, list: [{ a: { b: 3 } }] },
  },
  {
    name: "a flag holds a megabyte of JSON unchanged",
    source: ASSUMED,
    async run(kit) {
      const json = JSON.stringify({ "a.b": "<script>é♥</script> ".repeat(50_000), "-=c": null });
      const entry = await kit.journal();
      await write(entry, withFlags({ slots: { term: json } }));
      return read(flagsOf(entry), "slots.term") === json;
    },
    expected: true,
  },
  {
    name: "only the difference travels, unless diff is false",
    source: types("common/abstract/backend"),
    async run(kit) {
      const entry = await kit.journal(withFlags({ luck: { value: 3, max: 9 } }));
      const sent: unknown[] = [];
      kit.on("updateJournalEntry", (_entry: object, changes: object) =>
        sent.push([read(changes, "name") ?? null, flagsOf(changes).luck]),
      );
      await write(entry, { name: "Ledger", ...withFlags({ luck: { value: 4, max: 9 } }) });
      await write(entry, { name: "Ledger", ...withFlags({ luck: { value: 4 } }) }, { diff: false });
      return sent;
    },
    expected: [
      [null, { value: 4 }],
      ["Ledger", { value: 4 }],
    ],
  },
  {
    name: "the local copy changes on the server's answer, and hooks fire before the promise resolves",
    source: types("client/hooks"),
    async run(kit) {
      const entry = await kit.journal();
      const order: string[] = [];
      kit.on("preUpdateJournalEntry", () => order.push(`pre ${entry.name}`));
      kit.on("updateJournalEntry", (...args: unknown[]) =>
        order.push(`post ${entry.name} ${args[3] === game.userId}`),
      );
      await write(entry, { name: "Diary" });
      return order;
    },
    expected: ["pre Ledger", "post Diary true"],
  },
  {
    name: "an update that is empty or vetoed resolves to undefined",
    source: ASSUMED,
    async run(kit) {
      const entry = await kit.journal();
      const empty = await write(entry, { name: "Ledger" });
      kit.on("preUpdateJournalEntry", () => false);
      return [typeof empty, typeof (await write(entry, { name: "Diary" })), entry.name];
    },
    expected: ["undefined", "undefined", "Ledger"],
  },
  {
    name: "each page of an embedded update is vetoed alone",
    source: types("common/abstract/document"),
    async run(kit) {
      const entry = await kit.journal({ pages: [{ name: "a" }, { name: "b" }] });
      kit.on("preUpdateJournalEntryPage", ({ name }: { name: string }) => name !== "a");
      const changes = entry.pages.map(({ id }) => ({ _id: id ?? "", name: "new" }));
      await entry.updateEmbeddedDocuments("JournalEntryPage", changes);
      return entry.pages.map(({ name }) => name);
    },
    expected: ["a", "new"],
  },
  {
    name: "a page keeps a chosen id, is text unless told otherwise, and keeps its classes",
    source: types("client/documents/journal-entry-page"),
    async run(kit) {
      const entry = await kit.journal();
      const data = { _id: "1birth0000000000", name: "Birth", text: { content: '<p class="bh-a">Vito</p>' } };
      await entry.createEmbeddedDocuments("JournalEntryPage", [data], { keepId: true });
      const page = entry.pages.get("1birth0000000000");
      return [page?._source.type, page?.text.content];
    },
    expected: ["text", '<p class="bh-a">Vito</p>'],
  },
  {
    name: "a flag scope must be an active package",
    source: ASSUMED,
    async run(kit) {
      const entry = await kit.journal();
      const isRefused = (scope: string): Promise<boolean> =>
        fails(() => entry.getFlag(scope as "core", "sheetLock"));
      return [await isRefused("no-such-package"), await isRefused(PACKAGE_ID)];
    },
    expected: [true, false],
  },
  {
    name: "a GM can file an actor and give it away",
    source: types("client/documents/actor"),
    async run(kit) {
      const [user] = game.users.players;
      if (!user) throw new Skipped("this world has no player");
      const folder = await kit.make<Folder.Stored>(Folder, { name: "Family", type: "Actor" });
      const actor = await kit.actor({ folder: folder.id });
      const before = actor.testUserPermission(user, "OWNER");
      await write(actor, { ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
      return [actor.folder?.id === folder.id, before, actor.testUserPermission(user, "OWNER")];
    },
    expected: [true, false, true],
  },
  {
    name: "a GM can assign a character",
    source: types("client/documents/user"),
    async run(kit) {
      if (game.user.character) throw new Skipped("it would replace the GM's own character");
      const actor = await kit.actor();
      kit.afterwards(() => write(game.user, { character: null }));
      await write(game.user, { character: actor.id });
      return read(game.user, "character") === actor;
    },
    expected: true,
  },
];
