export const ROLES = ["muscles", "business", "legitimacy"] as const;
export type Role = (typeof ROLES)[number];
export type Values = Record<Role, number>;

export const TURNS = ["rise", "apogee", "turningPoint", "decadence", "fall"] as const;
export type Turn = (typeof TURNS)[number];

interface TurnRules {
  /** The lowest face that hits. */
  threshold: number;
  mayPass: boolean;
  mustBet: boolean;
  /** Law cards drawn as each scene opens, besides those of carried passes. */
  openingLaw: number;
  /** Passes carry Law cards here, and two roles at 0 disband the Family. */
  isDecline: boolean;
}

export const TURN_RULES: Record<Turn, TurnRules> = {
  rise: { threshold: 5, mayPass: true, mustBet: false, openingLaw: 0, isDecline: false },
  apogee: { threshold: 4, mayPass: true, mustBet: false, openingLaw: 0, isDecline: false },
  turningPoint: { threshold: 6, mayPass: false, mustBet: true, openingLaw: 1, isDecline: false },
  decadence: { threshold: 6, mayPass: true, mustBet: true, openingLaw: 0, isDecline: true },
  fall: { threshold: 6, mayPass: false, mustBet: true, openingLaw: 1, isDecline: true },
};

export function byRole<Value>(valueOf: (role: Role) => Value): Record<Role, Value> {
  return { muscles: valueOf("muscles"), business: valueOf("business"), legitimacy: valueOf("legitimacy") };
}

/** Only the elder half get a scene in the Apogee, but never nobody. */
export function scenesIn(turn: Turn, seats: number): number {
  return turn === "apogee" ? Math.max(1, Math.floor(seats / 2)) : seats;
}
