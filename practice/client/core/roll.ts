import { allowOnly, notImplemented, strict, strictClass } from "./strict.ts";

interface Result {
  result: number;
  active: boolean;
}

interface Die {
  number: number;
  faces: number;
  results: Result[];
}

interface RollData {
  class: "Roll";
  formula: string;
  terms: Die[];
  total: number | undefined;
  evaluated: boolean;
}

const MOST_DICE = 999;

/** Dice of one kind, written `NdM`. */
export class Roll {
  readonly #die: Die;
  #evaluated = false;

  constructor(formula: string) {
    const [, number, faces] = /^(\d+)d([1-9]\d*)$/.exec(formula.trim()) ?? [];
    if (!number || !faces) throw notImplemented(`The formula "${formula}", which is not NdM,`);
    if (Number(number) > MOST_DICE) throw new Error(`A roll may have at most ${MOST_DICE} dice.`);
    this.#die = strict("Die", { number: Number(number), faces: Number(faces), results: [] });
  }

  static fromData(data: RollData): Roll {
    const roll = new Roll(data.formula);
    roll.#die.results = (data.terms[0]?.results ?? []).map((result) => ({ ...result }));
    roll.#evaluated = data.evaluated;
    return roll;
  }

  get formula(): string {
    return `${this.#die.number}d${this.#die.faces}`;
  }

  get dice(): Die[] {
    return [this.#die];
  }

  get total(): number | undefined {
    return this.#evaluated ? this.#die.results.reduce((sum, { result }) => sum + result, 0) : undefined;
  }

  async evaluate(options: { allowInteractive?: boolean } = {}): Promise<this> {
    allowOnly("Roll#evaluate", options, ["allowInteractive"]);
    if (this.#evaluated) throw new Error("This Roll has already been evaluated and is now immutable.");
    this.#evaluated = true;
    const { number, faces } = this.#die;
    this.#die.results = Array.from({ length: number }, () => ({
      result: 1 + Math.floor(Math.random() * faces),
      active: true,
    }));
    return this;
  }

  toJSON(): RollData {
    const terms = [{ ...this.#die, results: this.#die.results.map((result) => ({ ...result })) }];
    return { class: "Roll", formula: this.formula, terms, total: this.total, evaluated: this.#evaluated };
  }
}

strictClass("Roll", Roll);
