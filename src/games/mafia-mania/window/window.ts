import type { RenderOptions } from "../../../foundry/bases.ts";
import { templatePath } from "../../../foundry/build.ts";
import { messageOf, notify } from "../../../foundry/text.ts";
import type { Move, State, View } from "../../../rules/mafia-mania/index.ts";
import { byLot } from "../../../table/company.ts";
import type { Table } from "../../../table/table.ts";
import type { Lobby } from "../../../ui/lobby.ts";
import { BAR_PART, TableWindow } from "../../../ui/table-window.ts";
import { Board } from "./board.ts";
import { describeEnding } from "./chart.ts";
import { describeDesk } from "./desk.ts";
import { listenForMarketKeys, nextAction } from "./keys.ts";
import { describeMarket } from "./market.ts";
import { AMOUNT_DRAFT, describeOverrule } from "./overrule.ts";
import { describePlayers } from "./players.ts";

export class BoardWindow extends TableWindow<State, Move, View> {
  static override DEFAULT_OPTIONS = {
    classes: ["bh-table", "bh-mafia-mania"],
    position: { width: 1040, height: 630 },
    actions: { rematch: BoardWindow.#onRematch },
  };

  static override PARTS = {
    bar: BAR_PART,
    stage: { template: templatePath("games/mafia-mania/stage"), scrollable: [""] },
    players: { template: templatePath("games/mafia-mania/players"), scrollable: [""] },
    desk: { template: templatePath("games/mafia-mania/desk") },
  };

  readonly #lobby: Lobby;
  /** The tables that were running while this game was. Any other is its successor. */
  #contemporaries: Table[] = [];
  /** Whether the keyboard was on the market or the desk, which a move redraws. */
  #hadFocus = false;
  #lastChoice = "";
  #choice = "";

  constructor(table: Table<State, Move, View>, lobby: Lobby) {
    super(table);
    this.#lobby = lobby;
  }

  override open(...placement: Parameters<TableWindow["open"]>): void {
    this.#contemporaries = this.#running;
    super.open(...placement);
  }

  override refresh(): void {
    const running = this.#running;
    if (running.includes(this.table)) this.#contemporaries = running;
    else if (running.some((table) => !this.#contemporaries.includes(table))) return this.dismiss();
    super.refresh();
  }

  get #running(): Table[] {
    return this.#lobby.tables.runningOf(this.table.adapter);
  }

  protected describe(state: State): Record<string, object> {
    const board = new Board(this.table, state, this.choices);
    this.#choice = [state.step, board.picked("card"), board.picked("give")].join();
    return { stage: this.#describeStage(board), players: describePlayers(board), desk: describeDesk(board) };
  }

  protected override nextAction(): HTMLElement | undefined {
    return nextAction(this.element) ?? super.nextAction();
  }

  #describeStage(board: Board): object {
    const { phase } = board.view;
    if (phase === "over") return { ending: describeEnding(board) };
    return board.isOverruling || (board.isMyMove && phase === "manual")
      ? { overrule: describeOverrule(board, this.typing.draft(AMOUNT_DRAFT)) }
      : { market: describeMarket(board) };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenForMarketKeys(this.element);
  }

  protected override _preSyncPartState(...swap: Parameters<TableWindow["_preSyncPartState"]>): void {
    super._preSyncPartState(...swap);
    this.#hadFocus ||= Boolean(swap[2].querySelector(":is(.bh-market, .bh-mania-turn) :focus"));
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { activeElement, body } = this.element.ownerDocument;
    const isAdrift = activeElement === body;
    const isMyMove = Boolean(this.element.querySelector(".bh-mania-mine"));
    const hasMovedOn = isMyMove && this.#choice !== this.#lastChoice;
    if (this.#hadFocus ? isAdrift || hasMovedOn : options.isFirstRender && isAdrift && isMyMove) {
      this.nextAction()?.focus();
    }
    this.#hadFocus = false;
    this.#lastChoice = this.#choice;
  }

  /** The same company, cards and house rules, with lots drawn again. */
  static async #onRematch(this: BoardWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    const { state, slot, adapter } = this.table;
    if (!state || !slot) return;
    await this.send(event, button, async () => {
      const options = { ...state.settings, cards: state.cards };
      await this.#lobby.tables
        .start(adapter, byLot(slot.company.holders), options)
        .catch((error: unknown) => {
          notify("error", "BLACKHAND.launcher.failed", { cause: messageOf(error) });
        });
      return { ok: true };
    });
  }
}
