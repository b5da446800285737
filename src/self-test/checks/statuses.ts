import { ASSUMED, fails, issue, read, Skipped, types, typesV14, type Check } from "../check.ts";
import { ART, type Kit } from "../kit.ts";

const ID = "black-hand-specimen";

type Statuses = { id: string }[] & Record<string, unknown>;

function statusList(): Statuses {
  if (!Array.isArray(CONFIG.statusEffects)) throw new Skipped("this system keeps its statuses in an object");
  return CONFIG.statusEffects as unknown as Statuses;
}

/** A host system may have replaced every one of Foundry's own. */
function addStatus(kit: Kit, id = ID): string {
  const list = statusList();
  const status = { id, name: "BLACKHAND.title", img: ART, hud: false };
  list.push(status);
  kit.afterwards(() => {
    if (game.release.generation >= 14) Reflect.deleteProperty(list, id);
    const index = list.findIndex((each) => each.id === id);
    if (index >= 0) list.splice(index, 1);
  });
  return id;
}

export const statusChecks: Check[] = [
  {
    name: "toggleStatusEffect says what it did, fires the effect's hooks and throws on an unknown id",
    source: types("client/documents/actor"),
    async run(kit) {
      const [id, actor] = [addStatus(kit), await kit.actor()];
      const heard: unknown[] = [];
      for (const hook of ["createActiveEffect", "deleteActiveEffect"])
        kit.on(hook, () => heard.push([hook, [...actor.statuses]]));
      const effect = await actor.toggleStatusEffect(id, { overlay: true });
      const results = [
        await actor.toggleStatusEffect(id, { active: true }),
        await actor.toggleStatusEffect(id),
        typeof (await actor.toggleStatusEffect(id, { active: false })),
        await fails(() => actor.toggleStatusEffect("no-such-status")),
      ];
      return [
        read(effect, "img") === ART,
        read(effect, "flags.core.overlay"),
        results,
        heard,
        actor.effects.size,
      ];
    },
    expected: [
      true,
      true,
      [true, false, "undefined", true],
      [
        ["createActiveEffect", [ID]],
        ["deleteActiveEffect", []],
      ],
      0,
    ],
  },
  {
    name: "a pushed status can be applied, under its translated name",
    source: issue(13122),
    run: async (kit) => read(await (await kit.actor()).toggleStatusEffect(addStatus(kit)), "name"),
    expected: "Black Hand",
  },
  {
    name: "statuses are an array that is also keyed by id",
    source: typesV14("client/config"),
    generation: 14,
    run() {
      const list = statusList();
      list[ID] = { id: ID, name: "Made" };
      const isListed = list[ID] === list.at(-1);
      Reflect.deleteProperty(list, ID);
      return [isListed, list.some(({ id }) => id === ID)];
    },
    expected: [true, false],
  },
  {
    name: "statuses are a plain array, where a key adds nothing",
    source: issue(13122),
    generation: 13,
    async run(kit) {
      const [list, actor] = [statusList(), await kit.actor()];
      kit.afterwards(() => Reflect.deleteProperty(list, ID));
      list[ID] = { id: ID, name: "Made" };
      return fails(() => actor.toggleStatusEffect(ID));
    },
    expected: true,
  },
  {
    name: "a toggled status always shows its icon, while an effect made directly does so conditionally",
    source: ASSUMED,
    generation: 14,
    async run(kit) {
      const actor = await kit.actor({ effects: [{ name: "Stunned", statuses: ["stun"] }] });
      await actor.toggleStatusEffect(addStatus(kit));
      return actor.effects.map((effect) => read(effect, "showIcon"));
    },
    expected: [1, 2],
  },
  {
    name: "a private actor inherits effects, and gains and loses them alone",
    source: issue(9131),
    async run(kit) {
      const [shared, own] = [addStatus(kit), addStatus(kit, `${ID}-own`)];
      const base = await kit.actor();
      const { actor } = await kit.place(base);
      await base.toggleStatusEffect(shared);
      const effect = await actor.toggleStatusEffect(own);
      const both = [...actor.statuses];
      await actor.toggleStatusEffect(shared);
      const isFound = (foundry.utils.fromUuidSync(String(read(effect, "uuid"))) as unknown) === effect;
      return [both, [...actor.statuses], [...base.statuses], isFound];
    },
    expected: [[ID, `${ID}-own`], [`${ID}-own`], [ID], true],
  },
];
