// What catching up, crossed edits and the guards on our journal entries rely on.
import { PACKAGE_ID } from "../../foundry/build.ts";
import { askServer } from "../../foundry/catch-up.ts";
import { flagsOf, noteOf, withFlags, withNote } from "../../foundry/documents.ts";
import { ASSUMED, issue, read, types, write, type Check } from "../check.ts";

const PAGES = ["first00000000000", "second0000000000"].map((_id) => ({ _id, name: "Night" }));

export const recoveryChecks: Check[] = [
  {
    name: "the server can be asked afresh for world documents, by id or as an index",
    source: types("common/abstract/backend"),
    async run(kit) {
      const [entry] = [await kit.journal({ pages: PAGES }), await kit.journal()];
      entry.updateSource({ name: "Only here" });
      const fresh = (await askServer(JournalEntry, {
        query: { _id__in: [entry.id] },
      })) as JournalEntry.Stored[];
      const indexFields = [`flags.${PACKAGE_ID}`];
      const index = (await askServer(JournalEntry, { query: {}, index: true, indexFields })) as object[];
      const listed = index.find((each) => read(each, "_id") === entry.id) ?? {};
      return [fresh.map(({ name, pages }) => [name, pages.size]), entry.name, flagsOf(listed).selfTest];
    },
    expected: [[["Ledger", 2]], "Only here", true],
  },
  {
    name: "this tab's copy alone can gain, change and lose an embedded document",
    source: types("common/abstract/embedded-collection"),
    async run(kit) {
      const entry = await kit.journal({ pages: PAGES });
      entry.pages.delete("first00000000000");
      const pages = ["second0000000000", "third00000000000"].map((_id) => ({ _id, name: "Day" }));
      entry.updateSource({ pages });
      return [entry.pages.map(({ name }) => name), entry._source.pages.length];
    },
    expected: [["Day", "Day"], 2],
  },
  {
    name: "a document from the server can be put in a collection, and follows later changes",
    source: types("client/documents/abstract/document-collection"),
    async run(kit) {
      const { id } = await kit.journal();
      const [fresh] = (await askServer(JournalEntry, { query: { _id__in: [id] } })) as [JournalEntry.Stored];
      game.journal.delete(id);
      game.journal.set(id, fresh);
      await write(fresh, { name: "Books" });
      return game.journal.get(id)?.name;
    },
    expected: "Books",
  },
  {
    name: "an option that preUpdate adds comes back with the update, for a token's own actor too",
    source: "foundryvtt/dnd5e, module/documents/actor/actor.mjs",
    async run(kit) {
      const actor = await kit.actor();
      const token = await kit.place(actor);
      const heard: unknown[] = [];
      kit.on("preUpdateActor", (_actor: object, _changes: object, options: object) => {
        Object.assign(options, withNote({ ...noteOf(options), commit: "added" }));
      });
      kit.on("updateActor", (_actor: object, _changes: object, options: object) =>
        heard.push(noteOf(options).commit),
      );
      for (const each of [actor, token.actor]) await write(each, { "system.level": heard.length + 1 });
      return heard;
    },
    expected: ["added", "added"],
  },
  {
    name: "a text replaces an object in a flag, and an object a text",
    source: ASSUMED,
    async run(kit) {
      const entry = await kit.journal(withFlags({ records: { first: 1 } }));
      for (const records of ["", { second: 2 }]) await write(entry, withFlags({ records }));
      const [fresh = {}] = await askServer(JournalEntry, { query: { _id__in: [entry.id] } });
      return [entry, fresh as object].map((each) => flagsOf(each).records);
    },
    expected: [{ second: 2 }, { second: 2 }],
  },
  {
    name: "preDeleteFolder is told whether the contents go too, and can save them",
    source: issue(7381),
    async run(kit) {
      const folder = await kit.make<Folder.Stored>(Folder, { name: "Books", type: "JournalEntry" });
      const { id } = await kit.journal({ folder: folder.id });
      kit.on(
        "preDeleteFolder",
        (_folder: object, options: object) => read(options, "deleteContents") !== true,
      );
      await folder.delete({ deleteSubfolders: true, deleteContents: true } as object);
      return [game.folders.has(folder.id), game.journal.has(id)];
    },
    expected: [true, true],
  },
];
