import { WindowBase } from "../foundry/bases.ts";
import { templatePath } from "../foundry/build.ts";
import { messageOf, notify, say } from "../foundry/text.ts";
import { gameTitle, type GameAdapter } from "../table/adapter.ts";
import type { Table } from "../table/table.ts";
import type { Tables } from "../table/tables.ts";
import { actionButton, type Button } from "./controls.ts";
import { loadPartials } from "./partials.ts";

interface Room {
  tables: Tables;
  games: readonly { adapter: GameAdapter; cover: string[] }[];
  show(table: Table): void;
}

/** The choice of games. */
export class Launcher extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "black-hand-launcher",
    classes: ["black-hand", "bh-launcher"],
    window: { title: "BLACKHAND.title", icon: "fa-solid fa-hand" },
    position: { width: 520 },
    actions: { start: Launcher.#onStart, resume: Launcher.#onResume },
  };

  static override PARTS = { games: { template: templatePath("ui/launcher") } };

  readonly #room: Room;

  constructor(room: Room) {
    super();
    this.#room = room;
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const games = this.#room.games.map(({ adapter, cover }) => ({
      id: adapter.id,
      title: gameTitle(adapter),
      pitch: say(`BLACKHAND.${adapter.id}.pitch`),
      credit: say(`BLACKHAND.${adapter.id}.credit`),
      cover,
      buttons: this.#buttonsFor(adapter),
    }));
    return { games };
  }

  #buttonsFor(adapter: GameAdapter): Button[] {
    const running = this.#room.tables.runningOf(adapter);
    const look = { primary: true };
    const buttons = running.map(({ id }) =>
      actionButton("resume", say("BLACKHAND.launcher.resume"), { id }, look),
    );
    const mayStart = game.user.isGM && !(adapter.onePerWorld && running.length > 0);
    const label = say("BLACKHAND.launcher.start", { game: gameTitle(adapter) });
    return mayStart ? [...buttons, actionButton("start", label, { id: adapter.id }, look)] : buttons;
  }

  static async #onStart(this: Launcher, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const chosen = this.#room.games.find(({ adapter }) => adapter.id === button.dataset.id);
    if (!chosen) return;
    button.setAttribute("aria-busy", "true");
    try {
      this.#room.show(await this.#room.tables.start(chosen.adapter));
    } catch (error) {
      notify("error", "BLACKHAND.launcher.failed", { cause: messageOf(error) });
    }
    button.removeAttribute("aria-busy");
  }

  static #onResume(this: Launcher, _event: PointerEvent, button: HTMLElement): void {
    const table = this.#room.tables.get(button.dataset.id);
    if (table) this.#room.show(table);
  }
}
