import type { Effect, Trigger } from "./cards.ts";
import { catalogueOf, itemAt, type Entry } from "./catalogue.ts";
import { activePlayer, copiesOf, draftOf, opponentsOf } from "./state.ts";
import type { Firing, Player, Position } from "./state.ts";

type Payment = Extract<Effect, { type: "gain" | "take" }>;

export function totalOf(dice: readonly number[]): number {
  return dice.reduce((sum, face) => sum + face, 0);
}

/** The chance of a total on one die or two. */
export function chanceOf(total: number, dice: number): number {
  if (dice === 1) return total >= 1 && total <= 6 ? 1 / 6 : 0;
  return Math.max(0, 6 - Math.abs(total - 7)) / 36;
}

export function firesFor(trigger: Trigger, isRoller: boolean): boolean {
  return trigger === "any" || trigger === (isRoller ? "own" : "others");
}

/** M16, M17: the cards that a total fires, in the order in which they settle. */
export function firingsOf(position: Position, total: number): Firing[] {
  const { players, active } = position;
  const firings: Firing[] = [];
  for (const entries of itemAt(catalogueOf(position).steps, total)) {
    if (entries.length === 0) continue;
    for (let distance = 0; distance < players.length; distance++) {
      const owner = (active - distance + players.length) % players.length;
      const player = itemAt(players, owner);
      for (const entry of entries) {
        if (copiesOf(player, entry) > 0 && firesFor(entry.trigger, distance === 0)) {
          firings.push([owner, entry.index]);
        }
      }
    }
  }
  return firings;
}

function multiplier({ counted }: Entry, { per }: Payment, owner: Player, payer: Player | null): number {
  if (!per) return 1;
  if (per === "landmarks") return owner.tiers.length;
  if (per === "payerLandmarks") return payer?.tiers.length ?? 0;
  let count = 0;
  for (const index of counted) count += owner.cards[index] ?? 0;
  return count;
}

/** M18: what all of an owner's copies ask of one payer, or of the Bank. */
export function amountOwed(entry: Entry, effect: Payment, owner: Player, payer: Player | null): number {
  let { amount } = effect;
  for (const tier of owner.tiers) amount += entry.bonuses[tier] ?? 0;
  return amount * multiplier(entry, effect, owner, payer) * copiesOf(owner, entry);
}

/** M19. */
function pay(position: Position, entry: Entry, payer: Player | null, owner: Player, owed: number): void {
  if (owed === 0) return;
  const amount = payer ? Math.min(owed, payer.coins) : owed;
  if (payer) payer.coins -= amount;
  owner.coins += amount;
  const [copies, from] = [copiesOf(owner, entry), payer ? payer.seat : null];
  position.log.push({ type: "paid", card: entry.id, copies, from, to: owner.seat, owed, amount });
}

/** M20: a tie goes to the first. */
function richestOf(players: Player[]): Player {
  return players.reduce((richest, player) => (player.coins > richest.coins ? player : richest));
}

/** Pays one card. With no `target`, a card that asks for one robs the richest. */
export function fire(position: Position, [place, index]: Firing, target?: Player): void {
  const owner = itemAt(position.players, place);
  const entry = itemAt(catalogueOf(position).entries, index);
  const { effect } = entry;
  if (effect.type === "gain") {
    pay(position, entry, null, owner, amountOwed(entry, effect, owner, null));
  } else if (effect.type === "take") {
    const named = effect.from === "roller" ? activePlayer(position) : target;
    const opponents = opponentsOf(position, place);
    for (const payer of effect.from === "each" ? opponents : [named ?? richestOf(opponents)]) {
      pay(position, entry, payer, owner, amountOwed(entry, effect, owner, payer));
    }
  } else if (effect.type === "takeHalf") {
    for (const payer of opponentsOf(position, place)) {
      if (payer.coins >= effect.min) pay(position, entry, payer, owner, Math.floor(payer.coins / 2));
    }
  }
}

/** What a total would add to each player's coins, with no trade and the richest as every target. */
export function changesOn(position: Position, total: number): number[] {
  const draft = draftOf(position);
  for (const firing of firingsOf(draft, total)) fire(draft, firing);
  return draft.players.map(({ coins }, place) => coins - itemAt(position.players, place).coins);
}

/** The mean of `changesOn` over one die or two. */
export function meanChanges(position: Position, dice: number): number[] {
  let means = position.players.map(() => 0);
  for (let total = dice; total <= 6 * dice; total++) {
    const changes = changesOn(position, total);
    means = means.map((mean, place) => mean + itemAt(changes, place) * chanceOf(total, dice));
  }
  return means;
}
