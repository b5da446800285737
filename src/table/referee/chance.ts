import type { Chance } from "../../rules/game.ts";

/** Results of chance, in the order in which they were taken. */
export interface Luck {
  cards: { deck: string; card: string }[];
  picks: { count: number; value: number }[];
  dice: number[];
}

export interface Chanced<Result> {
  result: Result;
  taken: Luck;
  /** What is left of the luck that was waiting. */
  waiting: Luck;
  /** The data of each new `Roll`. */
  rolls: object[];
}

export function noLuck(): Luck {
  return { cards: [], picks: [], dice: [] };
}

export function joinLuck(first: Luck, second: Luck): Luck {
  return {
    cards: [...first.cards, ...second.cards],
    picks: [...first.picks, ...second.picks],
    dice: [...first.dice, ...second.dice],
  };
}

export function isAnyLuck({ cards, picks, dice }: Luck): boolean {
  return cards.length + picks.length + dice.length > 0;
}

class DiceNeeded extends Error {
  readonly count: number;

  constructor(count: number) {
    super("Dice are needed");
    this.count = count;
  }
}

export function randomBelow(count: number): number {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  return Math.floor((bits / 2 ** 32) * count);
}

function takeFirst<Entry>(queue: Entry[], fits: (entry: Entry) => boolean): Entry | undefined {
  const index = queue.findIndex(fits);
  return index < 0 ? undefined : queue.splice(index, 1)[0];
}

/** Serves `waiting` first, and notes in `taken` all that it gives out. */
function chanceFrom(waiting: Luck, taken: Luck): Chance {
  return {
    draw(deck, cards) {
      const undone = takeFirst(waiting.cards, (entry) => entry.deck === deck && cards.includes(entry.card));
      const card = undone?.card ?? cards[randomBelow(cards.length)];
      if (!card) throw new RangeError(`There is no card left in ${deck}`);
      taken.cards.push({ deck, card });
      return card;
    },
    pick(count) {
      const value = takeFirst(waiting.picks, (entry) => entry.count === count)?.value ?? randomBelow(count);
      taken.picks.push({ count, value });
      return value;
    },
    roll(dice) {
      if (waiting.dice.length < dice) throw new DiceNeeded(dice - waiting.dice.length);
      const faces = waiting.dice.splice(0, dice);
      taken.dice.push(...faces);
      return faces;
    },
  };
}

/** Rules are synchronous and a `Roll` is not, so a move that needs dice is played again once they have landed. */
export async function withChance<Result>(
  undone: Luck,
  play: (chance: Chance) => Result,
): Promise<Chanced<Result>> {
  const rolls: object[] = [];
  let waiting = joinLuck(undone, noLuck());
  for (;;) {
    const taken = noLuck();
    try {
      return { result: play(chanceFrom(waiting, taken)), taken, waiting, rolls };
    } catch (error) {
      if (!(error instanceof DiceNeeded)) throw error;
      const roll = await new Roll(`${error.count}d6`).evaluate({ allowInteractive: false });
      waiting = joinLuck(taken, waiting);
      waiting.dice.push(...roll.dice.flatMap((die) => die.results.map(({ result }) => result)));
      rolls.push(roll.toJSON());
    }
  }
}
