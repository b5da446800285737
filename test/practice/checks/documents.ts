import { ASSUMED, issue, site, types, type Check } from "./check.ts";

export const documentChecks: Check[] = [
  {
    name: "creation replaces an id unless keepId is set, and refuses one that exists",
    source: types("common/abstract/document"),
    async run({ fails }) {
      const data = { _id: foundry.utils.randomID(), name: "Ledger" };
      const replaced = await JournalEntry.create({ ...data });
      const kept = await JournalEntry.create({ ...data }, { keepId: true });
      return [
        replaced.id === data._id,
        kept.id === data._id,
        await fails(() => JournalEntry.create({ ...data }, { keepId: true })),
      ];
    },
    expected: [false, true, true],
  },
  {
    name: "objects merge, arrays are replaced and dotted keys expand even inside arrays",
    source: issue(8176),
    async run({ id }) {
      const entry = await JournalEntry.create({ name: "Ledger", flags: { [id]: { kept: 1, list: [1, 2] } } });
      await entry.setFlag(id, "list", [{ "a.b": 3 }]);
      return entry.flags[id];
    },
    expected: { kept: 1, list: [{ a: { b: 3 } }] },
  },
  {
    name: "only the difference travels, unless diff is false",
    source: types("common/abstract/backend"),
    async run({ hero }) {
      const actor = await hero();
      const sent = [];
      const hook = Hooks.on("updateActor", (_, changes) => sent.push([changes.name ?? null, changes.system]));
      await actor.update({ name: "Vito", "system.luck": { value: 4, max: 9 } });
      await actor.update({ name: "Vito", "system.luck.value": 4 }, { diff: false });
      Hooks.off("updateActor", hook);
      return sent;
    },
    expected: [
      [null, { luck: { value: 4 } }],
      ["Vito", { luck: { value: 4 } }],
    ],
  },
  {
    name: "the local copy changes on the server's answer, and hooks fire before the promise resolves",
    source: types("client/hooks"),
    async run({ hero }) {
      const actor = await hero();
      const order = [];
      Hooks.once("preUpdateActor", () => void order.push(`pre ${actor.name}`));
      Hooks.once("updateActor", (_, __, ___, userId) =>
        order.push(`post ${actor.name} ${userId === game.userId}`),
      );
      await actor.update({ name: "Sonny" });
      return order;
    },
    expected: ["pre Vito", "post Sonny true"],
  },
  {
    name: "an update that is empty, vetoed or invalid resolves to undefined",
    source: ASSUMED,
    async run({ hero }) {
      const actor = await hero();
      const results = [await actor.update({ name: "Vito" }), await actor.update({ name: "Unwanted" })];
      Hooks.once("preUpdateActor", () => false);
      results.push(await actor.update({ name: "Sonny" }), await actor.update({ "system.mood": "odd" }));
      return [results.map((result) => typeof result), actor.name, actor.system.mood];
    },
    expected: [["undefined", "undefined", "undefined", "undefined"], "Vito", "calm"],
    logs: [/system.mood: "odd" is not a valid choice/],
  },
  {
    name: "cleaning casts, rounds, clamps and drops unknown keys",
    source: ASSUMED,
    async run({ hero }) {
      const { system } = await hero({ system: { luck: { value: 11.4, max: "7" }, extra: 1 } });
      return system.toObject();
    },
    expected: { luck: { value: 9, max: 7 }, mood: "calm", tags: [], armed: false, notes: "", rank: 0 },
    logs: [/system.extra: an unknown key/, /11.4 became 9/, /"7" became 7/],
  },
  {
    name: "a dotted index replaces an array instead of patching it",
    source: issue(4418),
    async run({ hero }) {
      const actor = await hero({ system: { tags: ["a", "b"] } });
      await actor.update({ "system.tags.1": "c" });
      return actor.system.tags;
    },
    expected: ["c"],
    logs: [/replaced the whole array/],
  },
  {
    name: "migrateData also receives partial updates",
    source: issue(14482),
    async run({ hero, seen }) {
      await (await hero()).update({ "system.armed": true });
      return seen.migrations.at(-1);
    },
    expected: ["armed"],
  },
  {
    name: "assigning to system saves nothing",
    source: types("common/abstract/data"),
    async run({ hero }) {
      const actor = await hero();
      actor.system.luck.value = 8;
      await actor.update({ name: "Sonny" });
      return actor.system.luck.value;
    },
    expected: 3,
  },
  {
    name: "_preCreate can change the document or cancel it",
    source: types("common/abstract/type-data"),
    run: async ({ hero }) => [
      (await hero()).prototypeToken.actorLink,
      typeof (await hero({ name: "Unwanted" })),
    ],
    expected: [true, "undefined"],
  },
  {
    name: "an Actor is prepared after its Items, again whenever they change",
    source: types("client/documents/abstract/client-document"),
    async run({ hero, type }) {
      const actor = await hero({ items: [{ name: "Rope", type: type("tool") }] });
      const loads = [actor.system.load];
      const [item] = await actor.createEmbeddedDocuments("Item", [{ name: "Safe", type: type("tool") }]);
      loads.push(actor.system.load);
      await item.update({ "system.weight": 5 });
      loads.push(actor.system.load);
      const found = fromUuidSync(item.uuid) === item && item.actor === actor;
      await item.delete();
      return [...loads, actor.system.load, found, actor.toObject().items.length];
    },
    expected: [2, 4, 12, 2, true, 1],
  },
  {
    name: "an undeclared sub-type is invalid, and declared HTML fields are cleaned",
    source: site("article/module-sub-types"),
    run: async ({ hero }) => [
      typeof (await hero({ type: "villain" })),
      (await hero({ system: { notes: "<p>a<script></script></p>" } })).system.notes,
    ],
    expected: ["undefined", "<p>a</p>"],
    logs: [/"villain" is not a valid choice/],
  },
  {
    name: "each page of an embedded update is vetoed alone",
    source: types("common/abstract/document"),
    async run() {
      const entry = await JournalEntry.create({ name: "Ledger", pages: [{ name: "a" }, { name: "b" }] });
      Hooks.once("preUpdateJournalEntryPage", () => false);
      await entry.updateEmbeddedDocuments(
        "JournalEntryPage",
        entry.pages.map(({ id }) => ({ _id: id, name: "new" })),
      );
      return entry.pages.map(({ name }) => name);
    },
    expected: ["a", "new"],
  },
  {
    name: "a flag scope must be an active package",
    source: ASSUMED,
    run: async ({ hero, fails }) => fails(async () => (await hero()).getFlag("no-such-package", "key")),
    expected: true,
  },
  {
    name: "a field belongs to one parent only",
    source: ASSUMED,
    run({ fails }) {
      const { SchemaField, StringField } = foundry.data.fields;
      const shared = new StringField();
      return fails(() => new SchemaField({ first: shared, second: shared }));
    },
    expected: true,
  },
];
