import { IS_SYSTEM } from "../foundry/build.ts";
import type { Table } from "../table/table.ts";
import { Tables } from "../table/tables.ts";
import type { GamePackage } from "./game-package.ts";
import { Launcher } from "./launcher.ts";
import type { TableWindow } from "./table-window.ts";

/** Opens and refreshes this user's windows. */
export class Lobby {
  readonly games: readonly GamePackage[];
  readonly tables: Tables;
  readonly #windows = new Map<string, TableWindow>();
  /** For each table, what was in progress at the last look. */
  readonly #seen = new Map<string, string[]>();
  #launcher: Launcher | null = null;
  #refreshIsDue = false;

  constructor(games: readonly GamePackage[]) {
    this.games = games;
    this.tables = new Tables(games.map(({ adapter }) => adapter));
  }

  /** Call at `ready`. In someone else's world, a window opens only for a choice left pending. */
  enter(): void {
    for (const table of this.tables.running()) this.#seen.set(table.id, []);
    this.tables.onChange(() => this.#scheduleRefresh());
    this.#refresh();
    if (IS_SYSTEM) this.open();
  }

  /** The table, where there is nothing else to choose; otherwise the launcher. */
  open(): void {
    const [table, ...others] = this.tables.running();
    const isOnlyChoice = others.length === 0 && (this.games.length === 1 || !game.user.isGM);
    if (table && isOnlyChoice) return this.show(table);
    this.#launcher ??= new Launcher(this);
    void this.#launcher.render({ force: true });
  }

  show(table: Table): void {
    if (game.view !== "game") return;
    const window = this.#windows.get(table.id) ?? this.#gameOf(table)?.createWindow(table);
    if (!window) return;
    this.#windows.set(table.id, window);
    void this.#launcher?.close();
    this.#launcher = null;
    window.open();
  }

  #gameOf(table: Table): GamePackage | undefined {
    return this.games.find(({ adapter }) => adapter === table.adapter);
  }

  /** One write fires several hooks. A microtask gathers them, and a hidden tab does not slow it. */
  #scheduleRefresh(): void {
    if (this.#refreshIsDue) return;
    this.#refreshIsDue = true;
    queueMicrotask(() => {
      this.#refreshIsDue = false;
      this.#refresh();
    });
  }

  #refresh(): void {
    for (const [id, window] of this.#windows) {
      if (this.tables.get(id)) {
        window.refresh();
      } else {
        this.#windows.delete(id);
        void window.close();
      }
    }
    for (const table of this.tables.running()) {
      const seen = this.#seen.get(table.id);
      const happenings = (table.slot && this.#gameOf(table)?.happenings(table.slot.state)) ?? [];
      this.#seen.set(table.id, happenings);
      const isNews = !seen || happenings.some((key) => !seen.includes(key));
      if (isNews && !this.#windows.get(table.id)?.isInSight) this.show(table);
    }
  }
}
