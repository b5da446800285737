import { templatePath } from "../../../foundry/build.ts";
import type { State } from "../../../rules/cartomancy/index.ts";
import { findCharacter, seatsOf } from "../../../rules/cartomancy/state.ts";
import type { Button, Row } from "../../../ui/controls.ts";
import { DeskWindow } from "../window/base.ts";
import { t } from "../wording.ts";
import { describeLevelUp } from "./level-up.ts";
import { describeVulnerabilities } from "./vulnerabilities.ts";

export interface FormPage {
  rows: Row[];
  hint?: string;
  button: Button;
}

/** A small window in which a player makes one open-ended move for a character. */
export class CharacterForm extends DeskWindow {
  static override DEFAULT_OPTIONS = { classes: ["bh-form"], position: { width: 560, height: 340 } };

  static override PARTS = {
    page: { template: templatePath("games/cartomancy/form") },
    tally: { template: templatePath("games/cartomancy/form-footer") },
  };

  readonly #isLevelUp: boolean;
  readonly #character: string;

  constructor(table: DeskWindow["table"], kind: string, character: string) {
    super(table, `${kind}-${character.replaceAll(/\W/g, "-")}`);
    this.#isLevelUp = kind === "levelUp";
    this.#character = character;
  }

  override get title(): string {
    return t(this.#isLevelUp ? "levelUp.title" : "temptation.title");
  }

  protected describe(state: State): Record<string, object> {
    const found = findCharacter(state, this.#character);
    const seats = found ? seatsOf(found) : [];
    // The GM opens it only while acting for someone.
    const desk = this.deskOf(state, seats.find((seat) => seat === game.user.id) ?? seats[0] ?? "");
    const character = desk.view.characters.find(({ id }) => id === this.#character);
    if (!character) return { page: { rows: [{ hint: t("refused.unknownCharacter") }] } };
    const { rows, ...tally } = (this.#isLevelUp ? describeLevelUp : describeVulnerabilities)(desk, character);
    return { page: { rows }, tally };
  }

  protected override onPlayed(): void {
    this.dismiss();
  }
}
