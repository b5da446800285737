import { templatePath } from "../../../foundry/build.ts";
import type { Move, State } from "../../../rules/cartomancy/index.ts";
import { findCharacter, seatsOf } from "../../../rules/cartomancy/state.ts";
import type { Chance } from "../../../rules/game.ts";
import type { Button, Line, Row } from "../../../ui/controls.ts";
import { describePowerPick } from "../powers/forms/new-quality.ts";
import { describeRite } from "../powers/forms/rite.ts";
import { describeSpell } from "../powers/forms/spell.ts";
import { describePicks, describeTraining } from "../powers/forms/training.ts";
import { describeBuilding, describeShop } from "../powers/forms/workshop.ts";
import type { Menu } from "../powers/menu.ts";
import type { Owned } from "../powers/offers.ts";
import { DeskWindow } from "../window/base.ts";
import type { Desk } from "../window/desk.ts";
import { t } from "../wording.ts";
import { describeLevelUp } from "./level-up.ts";
import { describeVulnerabilities } from "./vulnerabilities.ts";

export interface FormDesk extends Desk {
  /** The language key of the reason why the rules would refuse this move now, if they would. */
  refusalOf(move: object): string | null;
}

/** A menu stands beside its row's field. */
export type FormRow = Row & { menu?: Menu };

export interface FormPage {
  rows: FormRow[];
  chips?: Line[];
  hint?: string;
  button: Button;
}

interface Form {
  title(): string;
  describe(desk: FormDesk, character: Owned): FormPage;
}

const FORMS: Record<string, Form> = {
  levelUp: { title: () => t("levelUp.title"), describe: describeLevelUp },
  vulnerabilities: { title: () => t("temptation.title"), describe: describeVulnerabilities },
  pickPower: { title: () => t("powers.pickPower.title"), describe: describePowerPick },
  cast: { title: () => t("powers.cast.title"), describe: describeSpell },
  rite: { title: () => t("powers.rite.title"), describe: describeRite },
  train: { title: () => t("powers.train.title"), describe: describeTraining },
  attune: { title: () => t("powers.attune.title"), describe: describePicks },
  shop: { title: () => t("powers.shop.title"), describe: describeShop },
  build: { title: () => t("powers.build.title"), describe: describeBuilding },
};

/** For trying a move out. What it would draw is never shown. */
const NO_CHANCE: Chance = {
  draw: (_deck, [first = ""]) => first,
  pick: () => 0,
  roll: (dice) => Array<number>(dice).fill(1),
};

/** A small window in which a player makes one open-ended move for a character. */
class CharacterForm extends DeskWindow {
  static override DEFAULT_OPTIONS: object = { classes: ["bh-form"], position: { width: 620, height: 430 } };

  static override PARTS = {
    page: { template: templatePath("games/cartomancy/form"), scrollable: [""] },
    tally: { template: templatePath("games/cartomancy/form-footer") },
  };

  readonly #form: Form | undefined;
  readonly #character: string;

  constructor(table: DeskWindow["table"], kind: string, character: string) {
    super(table, `${kind}-${character.replaceAll(/\W/g, "-")}`);
    this.#form = FORMS[kind];
    this.#character = character;
  }

  override get title(): string {
    return this.#form?.title() ?? t("title");
  }

  protected describe(state: State): Record<string, object> {
    const found = findCharacter(state, this.#character);
    const seats = found ? seatsOf(found) : [];
    // The GM opens it only while acting for someone.
    const desk = this.deskOf(state, seats.find((seat) => seat === game.user.id) ?? seats[0] ?? "");
    const character = desk.view.characters.find(({ id }) => id === this.#character);
    if (!character?.own || !this.#form)
      return { page: { blocks: [{ rows: [{ hint: t("refused.unknownCharacter") }] }] } };
    const refusalOf = (move: object): string | null => {
      const played = this.table.adapter.rules.play(state, desk.seat, move as Move, NO_CHANCE);
      return played.ok ? null : played.reason;
    };
    const { rows, ...tally } = this.#form.describe(
      { ...desk, refusalOf },
      { ...character, own: character.own },
    );
    return { page: { blocks: rows.map((row) => (row.menu ? row : { rows: [row] })) }, tally };
  }

  protected override onPlayed(): void {
    this.dismiss();
  }
}

class SpellForm extends CharacterForm {
  static override DEFAULT_OPTIONS = { position: { width: 640, height: 620 } };
}

export function formFor(table: DeskWindow["table"], kind: string, character: string): DeskWindow {
  return new (kind === "cast" ? SpellForm : CharacterForm)(table, kind, character);
}
