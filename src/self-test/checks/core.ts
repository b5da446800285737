import { PACKAGE_ID } from "../../foundry/build.ts";
import { ASSUMED, fails, read, site, Skipped, types, write, type Check } from "../check.ts";
import { startUp } from "../start-up.ts";

const HOOK = "blackHand.selfTest";
const GREETING = "BLACKHAND.selfTest.greeting";

const hooks = Hooks as unknown as {
  once(hook: string, listener: () => unknown): void;
  call(hook: string): boolean;
};
const settings = game.settings as unknown as {
  register(scope: string, key: string, data: object): void;
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
};

export const coreChecks: Check[] = [
  {
    name: "hooks run in order, with translations from i18nInit and collections from setup",
    source: site("api/modules/hookEvents.html"),
    run: () => startUp,
    expected: [
      ["init", false, false],
      ["i18nInit", false, true],
      ["setup", true, true],
      ["ready", true, true],
    ],
  },
  {
    name: "only a synchronous false stops a hook, and a listener that throws does not",
    source: types("client/helpers/hooks"),
    run() {
      const ran: string[] = [];
      hooks.once(HOOK, async () => false);
      hooks.once(HOOK, () => JSON.parse("{"));
      hooks.once(HOOK, () => ran.push("third") && false);
      hooks.once(HOOK, () => ran.push("fourth"));
      return [hooks.call(HOOK), [...ran], hooks.call(HOOK), ran];
    },
    expected: [false, ["third"], true, ["third", "fourth"]],
  },
  {
    name: "a missing translation is its key, and format does not escape",
    source: types("client/helpers/localization"),
    run: () => [
      game.i18n.localize("No.Such"),
      game.i18n.localize("BLACKHAND"),
      game.i18n.format(GREETING, { name: "<b>" }).includes("<b>"),
    ],
    expected: ["No.Such", "BLACKHAND", true],
  },
  {
    name: "without its fallback, has knows only the words of the chosen language",
    source: types("client/helpers/localization"),
    run: () => [
      game.i18n.has(GREETING),
      game.i18n.has(GREETING, false) === (read(game.i18n.translations, GREETING) !== undefined),
      game.i18n.has("No.Such", false),
    ],
    expected: [true, true, false],
  },
  {
    name: "a notification is cleaned HTML, and its format values are escaped",
    source: types("client/applications/ui/notifications"),
    run: () => [
      ui.notifications.info("<b onclick='x()'>Black Hand</b>").message,
      ui.notifications.info(GREETING, { format: { name: "<b>" } }).message.includes("&lt;b&gt;"),
    ],
    expected: ["<b>Black Hand</b>", true],
  },
  {
    name: "a keybinding cannot be registered after init",
    source: types("client/helpers/interaction/client-keybindings"),
    run: () => fails(() => game.keybindings.register(PACKAGE_ID, "late", { name: "Late" })),
    expected: true,
  },
  {
    name: "a keybinding reads back as a key code, with modifiers named Alt, Control and Shift",
    source: types("client/helpers/interaction/client-keybindings"),
    run() {
      const [binding] = game.keybindings.get(PACKAGE_ID, "open");
      if (!binding?.modifiers?.length) throw new Skipped("this browser opens the games with no modifier key");
      return [typeof binding.key, binding.modifiers.filter((name) => !/^(Alt|Control|Shift)$/.test(name))];
    },
    expected: ["string", []],
  },
  {
    name: "a tour is found under its package and id, and cannot be registered twice",
    source: types("client/nue/tours-collection"),
    async run() {
      const tour = game.tours.get(`${PACKAGE_ID}.cartomancy`);
      const isRefused = await fails(() => tour && game.tours.register(PACKAGE_ID, "cartomancy", tour));
      return [tour instanceof foundry.nue.Tour, isRefused];
    },
    expected: [true, true],
  },
  {
    name: "a setting has its default until set, and an unregistered one throws",
    source: ASSUMED,
    async run(kit) {
      settings.register(PACKAGE_ID, "specimen", { scope: "client", config: false, type: Number, default: 5 });
      kit.afterwards(() => localStorage.removeItem(`${PACKAGE_ID}.specimen`));
      const before = settings.get(PACKAGE_ID, "specimen");
      await settings.set(PACKAGE_ID, "specimen", 7);
      return [
        before,
        settings.get(PACKAGE_ID, "specimen"),
        await fails(() => settings.get(PACKAGE_ID, "none")),
      ];
    },
    expected: [5, 7, true],
  },
  {
    name: "a roll is evaluated once and survives being stored",
    source: types("client/dice/roll"),
    async run() {
      const roll = await new Roll("200d6").evaluate({ allowInteractive: false });
      const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
      const copy = Roll.fromData(JSON.parse(JSON.stringify(roll)) as Roll.Data);
      const total = faces.reduce((sum, face) => sum + face);
      return [[...new Set(faces)].sort(), copy.total === total, await fails(() => roll.evaluate())];
    },
    expected: [[1, 2, 3, 4, 5, 6], true, true],
  },
  {
    name: "stored chat keeps buttons and data attributes, and loses svg and handlers",
    source: types("common/constants"),
    async run(kit) {
      const content =
        '<button type="button" data-x="1" onclick="x()">Go</button><svg></svg><script>x()</script>';
      return (await kit.message({ content })).content;
    },
    expected: '<button type="button" data-x="1">Go</button>',
  },
  {
    name: "a message is written by its caller, holds its rolls and is rendered through a hook",
    source: types("client/documents/chat-message"),
    async run(kit) {
      const rendered = new Promise<HTMLElement>((resolve) =>
        kit.on("renderChatMessageHTML", (_message: object, element: HTMLElement) => resolve(element)),
      );
      const roll = await new Roll("2d6").evaluate({ allowInteractive: false });
      const { author, rolls, id } = await kit.message({ rolls: [roll], speaker: { alias: "Fate" } });
      return [author?.isSelf, rolls[0]?.total === roll.total, (await rendered).dataset.messageId === id];
    },
    expected: [true, true, true],
  },
  {
    name: "a message stores its rolls as JSON, and an update can add one",
    source: types("client/documents/chat-message"),
    async run(kit) {
      const roll = (formula: string): Promise<Roll> =>
        new Roll(formula).evaluate({ allowInteractive: false });
      const message = await kit.message({ rolls: [await roll("1d6")] });
      await write(message, { rolls: [...message._source.rolls, JSON.stringify(await roll("2d6"))] });
      return [typeof message._source.rolls[0], message.rolls.map(({ dice }) => dice[0]?.results.length)];
    },
    expected: ["string", [1, 2]],
  },
];
