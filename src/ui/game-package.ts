import type { GameAdapter } from "../table/adapter.ts";
import type { Table } from "../table/table.ts";
import type { Lobby } from "./lobby.ts";
import type { TableWindow } from "./table-window.ts";

/** One game, as the rest of the package sees it. */
export interface GamePackage<State = unknown, Move = unknown, Event = unknown, View = unknown> {
  adapter: GameAdapter<State, Move, Event, View>;
  /** Pictures for its tile in the launcher. */
  cover: string[];
  /** Registers its models, sheets, partials and hooks. Called at `init`. */
  register(lobby: Lobby): void;
  createWindow(table: Table<State, Move, View>): TableWindow<State, Move, View>;
  /** A key for each thing in progress. The window opens by itself once for each new one. */
  happenings(state: State): string[];
}
