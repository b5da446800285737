import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { startPractice } from "../../practice/server/index.ts";

export const DIST = join(import.meta.dirname, "../../dist");

/** The fixture package's script. It runs in the page, so it may use nothing from this file. */
function script(kind) {
  const id = "fixture";
  const root = `${kind}s/${id}`;
  const type = (name) => (kind === "module" ? `${id}.${name}` : name);
  const { api, apps, sheets } = foundry.applications;
  const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
  const seen = { hooks: [], migrations: [], messages: [], presses: 0, tools: 0 };

  class Hero extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return {
        luck: new SchemaField({
          value: new NumberField({
            required: true,
            nullable: false,
            integer: true,
            min: 0,
            max: 9,
            initial: 3,
          }),
          max: new NumberField({ required: true, nullable: false, initial: 9 }),
        }),
        mood: new StringField({ required: true, choices: ["calm", "cross"], initial: "calm" }),
        tags: new ArrayField(new StringField({ required: true })),
        armed: new BooleanField(),
        notes: new HTMLField(),
        rank: new NumberField({ required: true, initial: 0 }),
      };
    }
    static migrateData(source) {
      seen.migrations.push(Object.keys(source));
      return source;
    }
    prepareDerivedData() {
      this.load = this.parent.items.contents.reduce((sum, item) => sum + item.system.doubled, 0);
    }
    async _preCreate(data) {
      this.parent.updateSource({ "prototypeToken.actorLink": true });
      return data.name !== "Unwanted";
    }
    async _preUpdate(changes) {
      return changes.name !== "Unwanted";
    }
  }

  class Tool extends foundry.abstract.TypeDataModel {
    static defineSchema() {
      return { weight: new NumberField({ required: true, initial: 1 }) };
    }
    prepareDerivedData() {
      this.doubled = this.weight * 2;
    }
  }

  class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
    static DEFAULT_OPTIONS = {
      form: { submitOnChange: true },
      window: { resizable: true },
      position: { width: 400 },
    };
    static PARTS = { sheet: { template: `${root}/sheet.hbs` } };
  }

  for (const hook of ["init", "i18nInit", "setup", "ready", "streamReady"]) {
    Hooks.once(hook, () => seen.hooks.push([hook, Boolean(game.actors), game.i18n.has("FIXTURE.Hello")]));
  }
  Hooks.once("canvasReady", ({ ready }) => (seen.canvas = { ready, after: seen.hooks.at(-1)[0] }));
  Hooks.once("init", () => {
    CONFIG.Actor.dataModels[type("hero")] = Hero;
    CONFIG.Item.dataModels[type("tool")] = Tool;
    apps.DocumentSheetConfig.registerSheet(Actor, id, HeroSheet, {
      types: [type("hero")],
      makeDefault: true,
    });
    game.socket.on(`${kind}.${id}`, (...args) => seen.messages.push(args));
    game.settings.register(id, "volume", { scope: "client", type: Number, default: 5 });
    game.keybindings.register(id, "press", {
      name: "Press",
      editable: [{ key: "KeyB", modifiers: ["Shift"] }],
      onDown: () => ++seen.presses,
    });
  });
  Hooks.on("getSceneControlButtons", (controls) => {
    controls.tokens.tools.hello = {
      name: "hello",
      title: "FIXTURE.Hello",
      button: true,
      onChange: () => ++seen.tools,
    };
  });

  /** Makes a deck of the named cards, and an empty hand and pile. */
  async function stacks(...names) {
    const cards = names.map((name, sort) => ({
      name,
      sort,
      suit: "coins",
      faces: [{ name, img: `${root}/art.svg` }],
    }));
    return Promise.all(
      ["deck", "hand", "pile"].map((type) =>
        Cards.create({ name: `A ${type}`, type, cards: type === "deck" ? cards : [] }),
      ),
    );
  }

  const hero = (data = {}) => Actor.create({ name: "Vito", type: type("hero"), ...data });
  async function place(actor, data = {}) {
    const draft = await actor.getTokenDocument({ x: 500, y: 500, ...data });
    return (await game.scenes.active.createEmbeddedDocuments("Token", [draft.toObject()]))[0];
  }
  const fails = (attempt) =>
    Promise.resolve()
      .then(attempt)
      .then(
        () => false,
        () => true,
      );
  globalThis.fixture = { id, root, channel: `${kind}.${id}`, type, seen, hero, place, stacks, fails };
}

const FILES = {
  "styles.css": ".fixture-probe { height: 77px }",
  "art.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"><path d="M0 0h5v7H0z" fill="#a33"/></svg>',
  "sizeless.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"/>',
  "en.json": JSON.stringify({ "FIXTURE.Hello": "Hello", FIXTURE2: { Greet: "Hello, {name}" } }),
  "sheet.hbs": `<div><input name="name" value="{{document.name}}" aria-label="Name">
    <input type="number" name="system.luck.value" value="{{document.system.luck.value}}" aria-label="Luck">
    <input type="checkbox" name="system.armed" {{checked document.system.armed}} aria-label="Armed">
    <input aria-label="Scratch"><p class="load">{{document.system.load}}</p></div>`,
  "list.hbs": `<div style="height: 60px; overflow: auto"><input name="kept"><input class="lost">
    <button type="button" data-action="count"><b>{{count}}</b></button><p style="height: 400px"></p></div>`,
  "two-roots.hbs": "<p></p><p></p>",
  "partial.hbs": '{{localize "FIXTURE2.Greet" name=name}}',
  "helpers.hbs": '{{> greeting}} {{ifThen (and (eq 1 1) (not false)) (concat "a" "b") "no"}}',
};

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), "practice-test-"));
}

/** Zips the fixture. `manifest` and `files` replace parts of it, and a `null` file is left out. */
export function zipFixture(path, { kind = "system", manifest = {}, files = {} } = {}) {
  const contents = {
    [`${kind}.json`]: JSON.stringify({
      id: "fixture",
      title: "The Fixture",
      description: "<p>A package that exists to be tested.</p>",
      version: "1.0.0",
      socket: true,
      primaryTokenAttribute: "luck",
      compatibility: { minimum: "13.351" },
      esmodules: ["main.js"],
      styles: [{ src: "styles.css" }],
      languages: [{ lang: "en", name: "English", path: "en.json" }],
      documentTypes: {
        Actor: { hero: { htmlFields: ["notes"], gmOnlyFields: ["rank"] } },
        Item: { tool: {} },
      },
      ...manifest,
    }),
    "main.js": `(${script})("${kind}");`,
    ...FILES,
    ...files,
  };
  const entries = Object.entries(contents).filter(([, text]) => text !== null);
  writeFileSync(path, zipSync(Object.fromEntries(entries.map(([name, text]) => [name, strToU8(text)]))));
  return path;
}

export function startFixture(dataDir, { kind, manifest, files, ...options } = {}) {
  const packageZip = zipFixture(join(dataDir, "fixture.zip"), { kind, manifest, files });
  return startPractice({ packageZip, clientDir: join(DIST, "practice"), dataDir, ...options });
}
