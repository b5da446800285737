import { WindowBase, type RenderOptions } from "../foundry/bases.ts";
import { templatePath } from "../foundry/build.ts";
import { notify, say } from "../foundry/text.ts";
import { gameTitle } from "../table/adapter.ts";
import { actionButton, pressedIf, type Button, type Row } from "../ui/controls.ts";
import type { Lobby } from "../ui/lobby.ts";
import { loadPartials } from "../ui/partials.ts";
import { prefers, togglePreference } from "../ui/preferences.ts";
import type { Reel } from "../ui/reel.ts";
import { change, cue, modeChanges, reelOf, type Cue } from "./cues.ts";
import { BACKGROUNDS, direction, LAYOUTS, tableOnAir, type Direction } from "./direction.ts";

type Click = [PointerEvent, HTMLElement];

const MOST_COUNTED = 9;

function address(): string {
  return new URL("stream", location.href).href;
}

function waitingText(reel: Reel | null, now: Direction): string {
  if (!reel) return say("BLACKHAND.director.noTable");
  const words = { game: gameTitle(reel.table.adapter) };
  if (now.mode === "live") return say("BLACKHAND.director.isLive", words);
  let count = 0;
  for (let at = reel.next(now); at && count <= MOST_COUNTED; at = reel.next(at)) count += 1;
  return say(count > MOST_COUNTED ? "BLACKHAND.director.manyWaiting" : "BLACKHAND.director.waiting", {
    ...words,
    count,
  });
}

function setButton(label: string, now: Direction, field: keyof Direction, value: string): Button {
  return pressedIf(actionButton("set", label, { field, value }), now[field] === value);
}

/** The GM's controls for the overlay. */
export class Director extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "black-hand-director",
    classes: ["black-hand", "bh-director"],
    window: { title: "BLACKHAND.director.title", icon: "fa-solid fa-hand" },
    position: { width: 400, top: 20, left: 110 },
    actions: {
      cue: Director.#onCue,
      mode: Director.#onMode,
      set: Director.#onSet,
      mask: (): Promise<void> => togglePreference("masked"),
      copy: Director.#onCopy,
    },
  };

  static override PARTS = { panel: { template: templatePath("stream/director"), scrollable: [""] } };
  static #shown: Director | null = null;

  readonly #lobby: Lobby;
  #stopListening: (() => void) | null = null;
  #drawn = "";

  static async show(lobby: Lobby): Promise<void> {
    await (Director.#shown ??= new Director(lobby)).render({ force: true });
  }

  private constructor(lobby: Lobby) {
    super();
    this.#lobby = lobby;
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const context = await this.#describe();
    this.#drawn = JSON.stringify(context);
    return context;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const refresh = async (): Promise<void> => {
      if (JSON.stringify(await this.#describe()) !== this.#drawn) await this.render();
    };
    this.#stopListening = this.#lobby.tables.onChange(() => void refresh());
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopListening?.();
  }

  async #describe(): Promise<object> {
    const reel = await reelOf(this.#lobby, tableOnAir(this.#lobby.tables));
    const now = direction();
    const word = (key: string): string => say(`BLACKHAND.director.${key}`);
    const needsTable = (button: Button): Button => ({
      ...button,
      reason: reel ? undefined : word("noTable"),
    });
    const cueButton = (name: Cue): Button =>
      actionButton("cue", word(`cue.${name}`), { name }, { primary: name === "reveal" });
    const modes = (["live", "paced", "held"] as const).map((mode) =>
      pressedIf(needsTable(actionButton("mode", word(`mode.${mode}`), { mode })), now.mode === mode),
    );
    return {
      id: this.id,
      status: waitingText(reel, now),
      modes,
      hint: word(`modeHint.${now.mode}`),
      reveal: now.mode === "live" ? [] : [cueButton("reveal"), cueButton("catchUp")],
      cues: [needsTable(cueButton("replay")), pressedIf(cueButton("blank"), now.isBlank)],
      address: address(),
      copy: actionButton("copy", word("copy")),
      rows: this.#setUpRows(now, word),
    };
  }

  #setUpRows(now: Direction, word: (key: string) => string): Row[] {
    const samples = this.#lobby.games.map(({ adapter }) =>
      setButton(gameTitle(adapter), now, "sample", adapter.id),
    );
    return [
      {
        heading: word("layout.label"),
        buttons: LAYOUTS.map((each) => setButton(word(`layout.${each}`), now, "layout", each)),
      },
      {
        heading: word("background.label"),
        buttons: BACKGROUNDS.map((each) => setButton(word(`background.${each}`), now, "background", each)),
      },
      { heading: word("sample"), buttons: [setButton(word("noSample"), now, "sample", ""), ...samples] },
      {
        buttons: [
          pressedIf(actionButton("mask", say("BLACKHAND.preference.masked.name")), prefers("masked")),
        ],
      },
    ];
  }

  static async #onCue(this: Director, ...[, { dataset }]: Click): Promise<void> {
    await cue(this.#lobby, dataset.name as Cue);
  }

  static async #onMode(this: Director, ...[, { dataset }]: Click): Promise<void> {
    if (dataset.reason) notify("warn", "BLACKHAND.director.noTable");
    else await change((now) => modeChanges(this.#lobby, now, dataset.mode as Direction["mode"]));
  }

  static async #onSet(this: Director, ...[, { dataset }]: Click): Promise<void> {
    await change(() => ({ [dataset.field ?? ""]: dataset.value }));
  }

  static async #onCopy(): Promise<void> {
    await game.clipboard.copyPlainText(address());
    notify("info", "BLACKHAND.director.copied");
  }
}
