import { WindowBase } from "../foundry/bases.ts";
import { templatePath } from "../foundry/build.ts";
import { messageOf, notify, say } from "../foundry/text.ts";
import { gameTitle } from "../table/adapter.ts";
import type { Table } from "../table/table.ts";
import { actionButton, pressedIf, type Button } from "./controls.ts";
import type { GamePackage } from "./game-package.ts";
import type { Lobby } from "./lobby.ts";
import { loadPartials } from "./partials.ts";
import { prefers, togglePreference } from "./preferences.ts";
import { startTour } from "./tours.ts";

/** Shows a button as busy while its work runs, and reports a failure to start. */
export async function whileStarting(button: HTMLElement, work: () => Promise<unknown>): Promise<void> {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    notify("error", "BLACKHAND.launcher.failed", { cause: messageOf(error) });
  }
  button.removeAttribute("aria-busy");
}

function dateOf(time: number): string {
  return new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" }).format(time);
}

function resumeLabel({ entry }: Table, isOneOfMany: boolean): string {
  if (!isOneOfMany) return say("BLACKHAND.launcher.resume");
  return say("BLACKHAND.launcher.resumeDated", { date: dateOf(entry._stats.createdTime ?? 0) });
}

/** The choice of games. */
export class Launcher extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "black-hand-launcher",
    classes: ["black-hand", "bh-launcher"],
    window: { title: "BLACKHAND.title", icon: "fa-solid fa-hand" },
    position: { width: 940 },
    actions: {
      start: Launcher.#onStart,
      resume: Launcher.#onResume,
      shortcut: Launcher.#onShortcut,
      past: Launcher.#onPast,
      tour: Launcher.#onTour,
      onAir: Launcher.#onAir,
      reveals: Launcher.#onReveals,
    },
  };

  static override PARTS = { games: { template: templatePath("ui/launcher") } };

  readonly #lobby: Lobby;

  constructor(lobby: Lobby) {
    super();
    this.#lobby = lobby;
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const games = this.#lobby.games.map((each) => ({
      id: each.adapter.id,
      title: gameTitle(each.adapter),
      pitch: say(`BLACKHAND.${each.adapter.id}.pitch`),
      credit: say(`BLACKHAND.${each.adapter.id}.credit`),
      cover: each.cover,
      buttons: this.#buttonsFor(each),
      tour: actionButton(
        "tour",
        say("BLACKHAND.tour.start"),
        { game: each.adapter.id },
        { description: say("BLACKHAND.tour.of", { game: gameTitle(each.adapter) }) },
      ),
    }));
    const reveals = pressedIf(
      actionButton("reveals", say("BLACKHAND.preference.reveals.name")),
      prefers("reveals"),
    );
    const onAir = game.user.isGM ? [actionButton("onAir", say("BLACKHAND.director.title"))] : [];
    return { games, tools: [...onAir, reveals], past: this.#describePast() };
  }

  #describePast(): object | null {
    const tables = this.#lobby.tables.finished().toReversed();
    const button = (to: string, label: string): Button => actionButton("past", say(label), { to });
    const options = tables.map(({ id, game: played, startedAt }) => ({
      value: id,
      label: say("BLACKHAND.launcher.pastGame", { game: gameTitle({ id: played }), date: dateOf(startedAt) }),
    }));
    const buttons = [button("table", "BLACKHAND.launcher.openPast"), button("replay", "BLACKHAND.replay.open")];
    return tables.length > 0 ? { tables: options, buttons } : null;
  }

  #buttonsFor({ adapter, shortcuts = [] }: GamePackage): Button[] {
    const running = this.#lobby.tables.runningOf(adapter);
    const resume = running.map((table) =>
      actionButton("resume", resumeLabel(table, running.length > 1), { id: table.id }, { primary: true }),
    );
    if (!game.user.isGM) return resume;
    const label = say("BLACKHAND.launcher.start", { game: gameTitle(adapter) });
    const start = actionButton("start", label, { game: adapter.id }, { primary: running.length === 0 });
    return [
      ...resume,
      ...(adapter.onePerWorld && running.length > 0 ? [] : [start]),
      ...shortcuts.map(({ id, label: key }) => actionButton("shortcut", say(key), { game: adapter.id, id })),
    ];
  }

  #gameOf(button: HTMLElement): GamePackage | undefined {
    return this.#lobby.games.find(({ adapter }) => adapter.id === button.dataset.game);
  }

  static async #onStart(this: Launcher, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const chosen = this.#gameOf(button);
    if (chosen?.setup) this.#lobby.showSetup(chosen);
    else if (chosen)
      await whileStarting(button, async () => this.#lobby.show(await this.#lobby.start(chosen, [])));
  }

  static async #onShortcut(this: Launcher, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const shortcut = this.#gameOf(button)?.shortcuts?.find(({ id }) => id === button.dataset.id);
    if (shortcut) await whileStarting(button, () => shortcut.run(this.#lobby));
  }

  static async #onTour(this: Launcher, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await startTour(button.dataset.game ?? "");
  }

  static async #onAir(this: Launcher): Promise<void> {
    await this.#lobby.stage?.openPanel();
    await this.close();
  }

  static async #onReveals(this: Launcher): Promise<void> {
    await togglePreference("reveals");
    await this.render();
  }

  static #onPast(this: Launcher, _event: PointerEvent, button: HTMLElement): void {
    const table = this.#lobby.tables.get(this.element.querySelector("select")?.value);
    if (table && button.dataset.to === "replay") this.#lobby.showReplay(table);
    else if (table) this.#lobby.show(table);
  }

  static #onResume(this: Launcher, _event: PointerEvent, button: HTMLElement): void {
    const table = this.#lobby.tables.get(button.dataset.id);
    if (table) this.#lobby.show(table);
  }
}
