import { WindowBase } from "../foundry/bases.ts";
import { templatePath } from "../foundry/build.ts";
import { gameTitle } from "../table/adapter.ts";
import type { GamePackage } from "./game-package.ts";
import { loadPartials } from "./partials.ts";

/** A game's sample picture, for its tour to point at. */
export class SampleWindow extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "black-hand-sample",
    classes: ["black-hand", "bh-sample"],
    window: { icon: "fa-solid fa-hand" },
    position: { width: 720 },
  };

  static override PARTS = { screen: { template: templatePath("ui/replay-screen") } };
  static #shown: SampleWindow | null = null;

  readonly #game: GamePackage;

  static async show(played: GamePackage): Promise<void> {
    const shown = SampleWindow.#shown;
    if (shown && shown.#game === played && shown.rendered) return;
    await SampleWindow.hide();
    await (SampleWindow.#shown = new SampleWindow(played)).render({ force: true });
  }

  static async hide(): Promise<void> {
    await SampleWindow.#shown?.close();
  }

  private constructor(played: GamePackage) {
    super({ classes: [`bh-${played.adapter.id}`] });
    this.#game = played;
  }

  override get title(): string {
    return gameTitle(this.#game.adapter);
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    return { picture: (await this.#game.loadShow()).sample() };
  }
}
