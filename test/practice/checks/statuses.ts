import { ASSUMED, issue, types, typesV14, type Check } from "./check.ts";

export const statusChecks: Check[] = [
  {
    name: "toggleStatusEffect says what it did, fires the effect's hooks and throws on an unknown id",
    source: types("client/documents/actor"),
    async run({ hero, fails }) {
      const actor = await hero();
      const heard = [];
      for (const name of ["createActiveEffect", "deleteActiveEffect"]) {
        Hooks.once(name, ({ parent }) => heard.push([name, [...parent.statuses]]));
      }
      const effect = await actor.toggleStatusEffect("dead", { overlay: true });
      const results = [
        await actor.toggleStatusEffect("dead", { active: true }),
        await actor.toggleStatusEffect("dead"),
        typeof (await actor.toggleStatusEffect("dead", { active: false })),
        await fails(() => actor.toggleStatusEffect("no-such-status")),
      ];
      return [effect.img, effect.getFlag("core", "overlay"), results, heard, actor.effects.size];
    },
    expected: [
      "icons/svg/skull.svg",
      true,
      [true, false, "undefined", true],
      [
        ["createActiveEffect", ["dead"]],
        ["deleteActiveEffect", []],
      ],
      0,
    ],
  },
  {
    name: "a pushed status can be applied, under its translated name",
    source: issue(13122),
    async run({ hero, root }) {
      CONFIG.statusEffects.push({ id: "greeted", name: "FIXTURE.Hello", img: `${root}/art.svg`, hud: false });
      const { name, statuses } = await (await hero()).toggleStatusEffect("greeted");
      return [name, statuses.has("greeted")];
    },
    expected: ["Hello", true],
  },
  {
    name: "statuses are an array that is also keyed by id",
    source: typesV14("client/config"),
    generation: 14,
    run() {
      const list = CONFIG.statusEffects;
      list.made = { id: "made", name: "Made" };
      const added = list.at(-1).id;
      delete list.made;
      return [Array.isArray(list), list.dead === list[0], added, list.some(({ id }) => id === "made")];
    },
    expected: [true, true, "made", false],
  },
  {
    name: "statuses are a plain array, where a key adds nothing",
    source: issue(13122),
    generation: 13,
    async run({ hero, fails }) {
      CONFIG.statusEffects.made = { id: "made", name: "Made" };
      return [
        typeof CONFIG.statusEffects.dead,
        await fails(async () => (await hero()).toggleStatusEffect("made")),
      ];
    },
    expected: ["undefined", true],
  },
  {
    name: "a toggled status always shows its icon, while an effect made directly does so conditionally",
    source: ASSUMED,
    generation: 14,
    async run({ hero }) {
      const actor = await hero({ effects: [{ name: "Stunned", statuses: ["stun"] }] });
      await actor.toggleStatusEffect("dead");
      return actor.effects.map(({ showIcon }) => showIcon);
    },
    expected: [1, 2],
  },
  {
    name: "a private actor inherits effects, and gains and loses them alone",
    source: issue(9131),
    async run({ hero, place }) {
      const base = await hero();
      const { actor } = await place(base, { actorLink: false });
      await base.toggleStatusEffect("stun");
      const effect = await actor.toggleStatusEffect("dead");
      const both = [...actor.statuses];
      await actor.toggleStatusEffect("stun");
      return [both, [...actor.statuses], [...base.statuses], fromUuidSync(effect.uuid) === effect];
    },
    expected: [["stun", "dead"], ["dead"], ["stun"], true],
  },
];
