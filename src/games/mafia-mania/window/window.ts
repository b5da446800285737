import type { RenderOptions } from "../../../foundry/bases.ts";
import { templatePath } from "../../../foundry/build.ts";
import { randomBelow } from "../../../foundry/chance.ts";
import { messageOf, notify } from "../../../foundry/text.ts";
import type { Move, State, View } from "../../../rules/mafia-mania/index.ts";
import { byLot, withoutCover } from "../../../table/seating/company.ts";
import type { Table } from "../../../table/table.ts";
import type { Lobby } from "../../../ui/lobby.ts";
import type { Marks } from "../../../ui/marks.ts";
import { BAR_PART, TableWindow } from "../../../ui/table-window.ts";
import { Board } from "./board.ts";
import { describeEnding } from "./chart.ts";
import { describeDesk } from "./desk.ts";
import { listenForMarketKeys, nextAction } from "./keys.ts";
import { describeMarket } from "./market.ts";
import { describeOutlook, markOutlook } from "./outlook.ts";
import { AMOUNT_DRAFT, describeOverrule } from "./overrule.ts";
import { describePlayers, markPlayers } from "./players.ts";

const FOCUS_IN_PLAY = ":is(.bh-market, .bh-mania-turn) :focus";

export class BoardWindow extends TableWindow<State, Move, View> {
  static override DEFAULT_OPTIONS = {
    classes: ["bh-table", "bh-mafia-mania"],
    position: { width: 1040, height: 630 },
    actions: { pick: BoardWindow.#onPick, rematch: BoardWindow.#onRematch },
  };

  static override PARTS = {
    bar: BAR_PART,
    stage: { template: templatePath("games/mafia-mania/stage"), scrollable: [""] },
    outlook: { template: templatePath("games/mafia-mania/outlook") },
    players: { template: templatePath("games/mafia-mania/players"), scrollable: [""] },
    desk: { template: templatePath("games/mafia-mania/desk") },
  };

  readonly #lobby: Lobby;
  /** The tables that were running while this game was. Any other is its successor. */
  #contemporaries: Table[] = [];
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
    const { stage, marks } = this.#describeStage(board);
    return {
      stage,
      outlook: describeOutlook(board),
      players: describePlayers(board),
      desk: describeDesk(board),
      marks: { ...marks, ...markOutlook(board), ...markPlayers(board) },
    };
  }

  protected override nextAction(): HTMLElement | undefined {
    return nextAction(this.element) ?? super.nextAction();
  }

  #describeStage(board: Board): { stage: object; marks?: Marks } {
    const { phase } = board.view;
    if (phase === "over") return { stage: { ending: describeEnding(board) } };
    if (board.isOverruling || (board.isMyMove && phase === "manual"))
      return { stage: { overrule: describeOverrule(board, this.typing.draft(AMOUNT_DRAFT)) } };
    const { faces, marks } = describeMarket(board);
    return { stage: { market: faces }, marks };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenForMarketKeys(this.element);
  }

  /** The focus follows this user's choices, but is never taken from another window. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { activeElement, body } = this.element.ownerDocument;
    const follows = options.isFirstRender
      ? activeElement === body
      : this.#choice !== this.#lastChoice && this.element.querySelector(FOCUS_IN_PLAY);
    if (follows && this.element.querySelector(".bh-mania-mine")) this.nextAction()?.focus();
    this.#lastChoice = this.#choice;
  }

  static #onPick(this: BoardWindow, _event: PointerEvent, { dataset }: HTMLElement): void {
    const { state } = this.table;
    if (state) new Board(this.table, state, this.choices).pick(dataset.choice ?? "", dataset.value ?? "");
    this.refresh();
  }

  /** The same people and bots, cards and house rules, with lots drawn again. */
  static async #onRematch(this: BoardWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    const { state, slot, adapter } = this.table;
    if (!state || !slot) return;
    await this.send(event, button, async () => {
      const options = { ...state.settings, cards: state.cards };
      await this.#lobby.tables
        .start(adapter, byLot(withoutCover(slot.company.holders), randomBelow), options)
        .catch((error: unknown) => {
          notify("error", "BLACKHAND.launcher.failed", { cause: messageOf(error) });
        });
      return { ok: true };
    });
  }
}
