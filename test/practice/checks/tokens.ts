import { ASSUMED, issue, types, typesV14, type Check } from "./check.ts";

export const tokenChecks: Check[] = [
  {
    name: "the canvas is ready between setup and ready, on the active scene",
    source: typesV14("client/canvas/board"),
    run: ({ seen }) => [seen.canvas, canvas.scene === game.scenes.active, canvas.tokens.controlled],
    expected: [{ ready: true, after: "setup" }, true, []],
  },
  {
    name: "padding is a quarter by default, rounded up to whole squares",
    source: ASSUMED,
    async run() {
      const { dimensions } = await Scene.create({ name: "Docks", width: 1000, height: 800 });
      return [dimensions.sceneX, dimensions.sceneY, dimensions.sceneWidth, dimensions.sceneHeight];
    },
    expected: [300, 200, 1000, 800],
  },
  {
    name: "a scene has a default level, which a token is on, and a tile names none",
    source: typesV14("client/documents/token"),
    generation: 14,
    async run({ hero, place }) {
      const [tile] = await canvas.scene.createEmbeddedDocuments("Tile", [{ width: 10, height: 10 }]);
      return [canvas.scene.initialLevel.id, (await place(await hero())).level, tile.levels.size];
    },
    expected: ["defaultLevel0000", "defaultLevel0000", 0],
  },
  {
    name: "there are no levels",
    source: types("client/documents/scene"),
    generation: 13,
    async run({ hero, place, fails }) {
      const token = await place(await hero(), { level: "defaultLevel0000" });
      return [await fails(() => canvas.scene.initialLevel.id), "level" in token.toObject()];
    },
    expected: [true, false],
    logs: [/Token.level: an unknown key/],
  },
  {
    name: "a scene's picture is its own, and tokens need vision by default",
    source: types("client/documents/scene"),
    generation: 13,
    async run({ root }) {
      const scene = await Scene.create({ name: "Pier", background: { src: `${root}/art.svg` } });
      return [scene.background.src === `${root}/art.svg`, scene.tokenVision];
    },
    expected: [true, true],
  },
  {
    name: "a scene's picture is on a level, and the old path does nothing",
    source: typesV14("client/documents/scene"),
    generation: 14,
    async run({ root }) {
      const background = { src: `${root}/art.svg` };
      const levels = [{ _id: "defaultLevel0000", name: "Ground", background }];
      const scenes = [
        await Scene.create({ name: "Pier", levels }),
        await Scene.create({ name: "Old", background }),
      ];
      return scenes.map(({ initialLevel }) => initialLevel.background.src === background.src);
    },
    expected: [true, false],
    logs: [/Scene.background: an unknown key/],
  },
  {
    name: "activating a scene deactivates the last",
    source: issue(12207),
    async run() {
      const [first, second] = [game.scenes.active, await Scene.create({ name: "Roof" })];
      await second.activate();
      const seen = [first.active, second.active, game.scenes.active === second];
      await first.activate();
      return seen;
    },
    expected: [false, true, true],
  },
  {
    name: "getTokenDocument gives an unsaved copy of the prototype, hostile and showing nothing",
    source: types("client/documents/token"),
    async run({ hero }) {
      const actor = await hero({ prototypeToken: { displayName: CONST.TOKEN_DISPLAY_MODES.HOVER } });
      const { id, parent, x, actorId, displayName, displayBars, disposition } = await actor.getTokenDocument({
        x: 7,
      });
      return [id, parent, x, actorId === actor.id, displayName, displayBars, disposition];
    },
    expected: [null, null, 7, true, 30, 0, -1],
  },
  {
    name: "a prototype takes its actor's name and image at creation only, and its bar from the system",
    source: ASSUMED,
    async run({ hero, root, id }) {
      const actor = await hero({ img: `${root}/art.svg` });
      await actor.update({ name: "Sonny", img: "icons/svg/skull.svg" });
      const { name, texture, bar1, bar2 } = actor.prototypeToken;
      const declared = game.system.id === id ? "luck" : null;
      return [name, texture.src === `${root}/art.svg`, bar1.attribute === declared, bar2.attribute];
    },
    expected: ["Vito", true, true, null],
  },
  {
    name: "a linked token has the world's actor, and an unlinked one a private actor with the same id",
    source: types("client/documents/token"),
    async run({ hero, place, type }) {
      const base = await hero({ items: [{ name: "Rope", type: type("tool") }] });
      const [linked, token] = [await place(base), await place(base, { actorLink: false })];
      const { actor } = token;
      const [item] = actor.items;
      return {
        linked: linked.actor === base && !base.isToken && base.token === null,
        private: actor !== base && actor instanceof Actor && actor.id === base.id && token.baseActor === base,
        token: actor.isToken && actor.token === token && fromUuidSync(token.uuid) === token,
        uuid: actor.uuid === `Scene.${canvas.scene.id}.Token.${token.id}.Actor.${base.id}`,
        found: fromUuidSync(actor.uuid) === actor && fromUuidSync(item.uuid) === item && item.actor === actor,
        sheet: actor.sheet !== base.sheet && actor.sheet.document === actor,
        load: actor.system.load,
      };
    },
    expected: { linked: true, private: true, token: true, uuid: true, found: true, sheet: true, load: 2 },
  },
  {
    name: "updating a private actor fires the Actor hooks and writes that token's delta only",
    source: issue(8973),
    async run({ hero, place, id }) {
      const base = await hero();
      const [token, twin] = [
        await place(base, { actorLink: false }),
        await place(base, { actorLink: false }),
      ];
      const { actor } = token;
      const heard = [];
      const names = ["preUpdateActor", "updateActor", "updateToken"];
      const hooks = names.map((name) =>
        Hooks.on(name, (subject) => void heard.push([name, subject === actor])),
      );
      const result = await actor.update({ "system.luck.value": 7, [`flags.${id}.mark`]: 1 });
      names.forEach((name, index) => Hooks.off(name, hooks[index]));
      const luck = [actor, twin.actor, base].map(({ _source }) => _source.system.luck.value);
      return [heard, result === token.actor, luck, token.delta.system, actor.getFlag(id, "mark")];
    },
    expected: [
      [
        ["preUpdateActor", true],
        ["updateActor", true],
      ],
      true,
      [7, 3, 3],
      { luck: { value: 7 } },
      1,
    ],
  },
  {
    name: "changes to the base actor show through, except where the token overrides them",
    source: issue(6892),
    async run({ hero, place, type }) {
      const base = await hero();
      const token = await place(base, { actorLink: false, delta: { system: { mood: "cross" } } });
      const { actor } = token;
      await actor.update({ "system.luck.value": 7 });
      await base.update({ "system.luck": { value: 1, max: 8 } });
      await base.createEmbeddedDocuments("Item", [{ name: "Rope", type: type("tool") }]);
      return [actor.system.luck, actor.system.mood, actor.system.load];
    },
    expected: [{ value: 7, max: 8 }, "cross", 2],
  },
  {
    name: "a token outlives its base actor, and then has no actor",
    source: ASSUMED,
    async run({ hero, place }) {
      const token = await place(await hero(), { actorLink: false });
      const { uuid } = token.actor;
      await token.baseActor.delete();
      return [canvas.scene.tokens.has(token.id), token.actor, token.baseActor, fromUuidSync(uuid)];
    },
    expected: [true, null, null, null],
  },
  {
    name: "a combatant has its token's actor, and goes when the token does",
    source: ASSUMED,
    async run({ hero, place }) {
      const none = [game.combat, typeof game.combats.active];
      const token = await place(await hero(), { actorLink: false });
      const combatants = [{ tokenId: token.id, sceneId: canvas.scene.id, actorId: token.actorId }];
      const combat = await Combat.create({ active: true, combatants });
      const [combatant] = game.combat.combatants;
      const same = combatant.token === token && combatant.actor === token.actor;
      await token.delete();
      return [none, same, combat.combatants.size];
    },
    expected: [[null, "undefined"], true, 0],
  },
  {
    name: "a GM can file an actor, give it away and assign it",
    source: types("client/documents/actor"),
    async run({ hero }) {
      const folder = await Folder.create({ name: "Family", type: "Actor" });
      const actor = await hero({ folder: folder.id });
      const [user] = game.users.players;
      const before = actor.testUserPermission(user, "OWNER");
      await actor.update({ ownership: { [user.id]: 3 } });
      await user.update({ character: actor.id });
      return [
        actor.folder === folder,
        before,
        actor.testUserPermission(user, "OWNER"),
        user.character === actor,
      ];
    },
    expected: [true, false, true, true],
  },
];
