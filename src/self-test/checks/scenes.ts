import { viewedScene } from "../../foundry/map.ts";
import { ASSUMED, embed, fails, issue, read, Skipped, types, typesV14, type Check } from "../check.ts";
import { ART } from "../kit.ts";

const LEVEL = "defaultLevel0000";

function requireSolitude(): void {
  if (game.users.some((user) => user.active && !user.isSelf))
    throw new Skipped("it would disturb the others who are online");
}

/** Foundry refuses to change scenes while it is drawing one. */
async function activate(scene: Scene.Stored): Promise<void> {
  const hasCanvas = viewedScene() !== null;
  await scene.activate();
  for (let waits = 0; hasCanvas && viewedScene() !== scene && waits < 100; waits++)
    await new Promise((resolve) => setTimeout(resolve, 100));
}

export const sceneChecks: Check[] = [
  {
    name: "padding is a quarter by default, rounded up to whole squares",
    source: ASSUMED,
    async run(kit) {
      const { dimensions } = await kit.scene({ width: 1000, height: 800, grid: { size: 100 } });
      return ["sceneX", "sceneY", "sceneWidth", "sceneHeight"].map((name) => read(dimensions, name));
    },
    expected: [300, 200, 1000, 800],
  },
  {
    name: "a scene has a default level, which a token is on, and a tile names none",
    source: typesV14("client/documents/token"),
    generation: 14,
    async run(kit) {
      const token = await kit.place(await kit.actor());
      const tile = await embed(token.parent ?? {}, "Tile", { width: 10, height: 10 });
      return [read(token, "parent.initialLevel.id"), read(token, "level"), read(tile, "levels.size")];
    },
    expected: [LEVEL, LEVEL, 0],
  },
  {
    name: "there are no levels",
    source: types("client/documents/scene"),
    generation: 13,
    async run(kit) {
      const token = await kit.place(await kit.actor(), { level: LEVEL });
      const scene = token.parent as unknown as { initialLevel: { id: string } };
      return [await fails(() => scene.initialLevel.id), "level" in token.toObject()];
    },
    expected: [true, false],
  },
  {
    name: "a scene's picture is its own, and tokens need vision by default",
    source: types("client/documents/scene"),
    generation: 13,
    async run(kit) {
      const scene = await kit.scene({ background: { src: ART } });
      return [scene.background.src === ART, scene.tokenVision];
    },
    expected: [true, true],
  },
  {
    name: "a scene's picture is on a level, and the old path does nothing",
    source: typesV14("client/documents/scene"),
    generation: 14,
    async run(kit) {
      const background = { src: ART };
      const levels = [{ _id: LEVEL, name: "Ground", background }];
      const scenes = [await kit.scene({ levels }), await kit.scene({ background })];
      return scenes.map((scene) => read(scene, "initialLevel.background.src") === ART);
    },
    expected: [true, false],
  },
  {
    name: "activating a scene deactivates the last",
    source: issue(12207),
    async run(kit) {
      requireSolitude();
      const first = game.scenes.active as Scene.Stored | undefined;
      if (!first) throw new Skipped("there is no active scene to come back to");
      const second = await kit.scene();
      kit.afterwards(() => activate(first));
      await activate(second);
      return [first.active, second.active, game.scenes.active === second];
    },
    expected: [false, true, true],
  },
  {
    name: "the active combat is game.combat, and a combatant has its token's actor and goes with the token",
    source: ASSUMED,
    async run(kit) {
      requireSolitude();
      if (game.combats.size > 0) throw new Skipped("it would disturb this world's combats");
      const none = game.combat;
      const token = await kit.place(await kit.actor());
      const combatants = [{ tokenId: token.id, sceneId: token.parent?.id, actorId: token.actorId }];
      const combat = await kit.make<Combat.Stored>(Combat, { active: true, combatants });
      const [combatant] = game.combat?.combatants ?? [];
      const isSame = combatant?.token === token && combatant.actor === token.actor;
      await token.delete();
      await kit.journal();
      return [none, isSame, combat.combatants.size];
    },
    expected: [null, true, 0],
  },
];
