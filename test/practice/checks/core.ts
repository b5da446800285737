import { ASSUMED, site, types, type Check } from "./check.ts";

export const coreChecks: Check[] = [
  {
    name: "hooks run in order, with translations from i18nInit and collections from setup",
    source: site("api/modules/hookEvents.html"),
    run: ({ seen }) => seen.hooks,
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
      const ran = [];
      Hooks.once("check", async () => false);
      Hooks.once("check", () => JSON.parse("{"));
      Hooks.once("check", () => ran.push("third") && false);
      Hooks.once("check", () => ran.push("fourth"));
      return [Hooks.call("check"), [...ran], Hooks.call("check"), ran];
    },
    expected: [false, ["third"], true, ["third", "fourth"]],
    logs: [/"check" hook threw/],
  },
  {
    name: "a missing translation is its key, and format does not escape",
    source: types("client/helpers/localization"),
    run: () => [
      game.i18n.localize("No.Such"),
      game.i18n.localize("FIXTURE"),
      game.i18n.format("FIXTURE2.Greet", { name: "<b>" }),
    ],
    expected: ["No.Such", "FIXTURE", "Hello, <b>"],
  },
  {
    name: "a notification is cleaned HTML, and its format values are escaped",
    source: types("client/applications/ui/notifications"),
    run: () => [
      ui.notifications.info("<b onclick='x()'>Hi</b>").message,
      ui.notifications.warn("FIXTURE2.Greet", { format: { name: "<b>" } }).message,
    ],
    expected: ["<b>Hi</b>", "Hello, &lt;b&gt;"],
  },
  {
    name: "a keybinding cannot be registered after init",
    source: types("client/helpers/interaction/client-keybindings"),
    run: ({ id, fails }) => fails(() => game.keybindings.register(id, "late", { name: "Late" })),
    expected: true,
  },
  {
    name: "a setting has its default until set, and an unregistered one throws",
    source: ASSUMED,
    async run({ id, fails }) {
      const before = game.settings.get(id, "volume");
      await game.settings.set(id, "volume", 7);
      return [before, game.settings.get(id, "volume"), await fails(() => game.settings.get(id, "none"))];
    },
    expected: [5, 7, true],
  },
  {
    name: "a roll is evaluated once and survives being stored",
    source: types("client/dice/roll"),
    async run({ fails }) {
      const roll = await new Roll("200d6").evaluate({ allowInteractive: false });
      const faces = roll.dice[0].results.map(({ result }) => result);
      const copy = Roll.fromData(JSON.parse(JSON.stringify(roll)));
      return [
        [...new Set(faces)].sort(),
        copy.total === faces.reduce((a, b) => a + b),
        await fails(() => roll.evaluate()),
      ];
    },
    expected: [[1, 2, 3, 4, 5, 6], true, true],
  },
  {
    name: "stored chat keeps buttons and data attributes, and loses svg and handlers",
    source: types("common/constants"),
    async run() {
      const content =
        '<button type="button" data-x="1" onclick="x()">Go</button><svg></svg><script>x()</script>';
      return (await ChatMessage.create({ content })).content;
    },
    expected: '<button type="button" data-x="1">Go</button>',
  },
  {
    name: "a message is written by its caller, holds its rolls and is rendered through a hook",
    source: types("client/documents/chat-message"),
    async run() {
      const rendered = new Promise((resolve) =>
        Hooks.once("renderChatMessageHTML", (_, element) => resolve(element)),
      );
      const roll = await new Roll("2d6").evaluate();
      const message = await ChatMessage.create({ rolls: [roll], speaker: { alias: "Fate" } });
      return [
        message.author.isSelf,
        message.rolls[0].total === roll.total,
        (await rendered).dataset.messageId === message.id,
      ];
    },
    expected: [true, true, true],
  },
];
