import { i18n } from "../core/i18n.ts";
import { menus } from "../core/settings.ts";
import { setup } from "../core/setup.ts";
import { currentUser } from "../documents/world.ts";
import { chatTab } from "./chat-tab.ts";
import { createActorForm, directory } from "./directory.ts";
import { button, element } from "./dom.ts";
import { chooseTheme, currentTheme, THEMES } from "./theme.ts";

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function menuButtons(): HTMLElement[] {
  return menus
    .filter(({ restricted }) => !restricted || currentUser().isGM)
    .map(({ name, label, hint = "", type: Menu }) =>
      element(
        "fieldset",
        {},
        element("legend", {}, i18n.localize(name)),
        button(i18n.localize(label), () => new Menu().render({ force: true }), {
          title: i18n.localize(hint),
        }),
      ),
    );
}

function settingsTab(): HTMLElement {
  const choices = THEMES.map((theme) => {
    const radio = element("input", { type: "radio", name: "theme", checked: theme === currentTheme() });
    radio.addEventListener("change", () => chooseTheme(theme));
    return element("label", {}, radio, theme === "dark" ? "Dark" : "Light");
  });
  const { title, version, kind } = setup.modules[0] ?? setup.system;
  return element(
    "section",
    { class: "settings" },
    element("fieldset", {}, element("legend", {}, "Theme"), ...choices),
    ...menuButtons(),
    element("p", {}, `${title} ${version}, loaded as a ${kind}.`),
    element(
      "p",
      {},
      `This practice table is a stand-in for Foundry VTT ${setup.generation}, not Foundry itself.`,
    ),
    element("a", { href: "./" }, "Back to seats"),
  );
}

export function sidebar(): HTMLElement {
  const panels = Object.entries({
    Chat: chatTab(),
    Actors: directory("Actor", "No actors yet.", currentUser().isGM ? createActorForm() : undefined),
    Cards: directory("Cards", "No card stacks to show."),
    Journal: directory("JournalEntry", "No journal entries to show."),
    Settings: settingsTab(),
  });

  const tabs = panels.map(([label, panel], index) => {
    panel.id = label.toLowerCase();
    panel.classList.add("sidebar-tab");
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-labelledby", `${panel.id}-tab`);
    const tab = button(label, () => select(index), {
      id: `${panel.id}-tab`,
      role: "tab",
      "aria-controls": panel.id,
    });
    tab.addEventListener("keydown", ({ key }) => {
      const step = ARROW_STEPS[key];
      if (step) select((index + step + panels.length) % panels.length)?.focus();
    });
    return tab;
  });

  function select(chosen: number): HTMLElement | undefined {
    panels.forEach(([, panel], index) => (panel.hidden = index !== chosen));
    tabs.forEach((tab, index) => {
      tab.setAttribute("aria-selected", String(index === chosen));
      tab.tabIndex = index === chosen ? 0 : -1;
    });
    return tabs[chosen];
  }

  select(0);
  const tabList = element("div", { id: "sidebar-tabs", role: "tablist", "aria-label": "Sidebar" }, ...tabs);
  return element("aside", { id: "sidebar" }, tabList, ...panels.map(([, panel]) => panel));
}
