import { isOnline, isPeer, presides, seatsOf, type Company, type Holder } from "./company.ts";
import { accept, refuse, type Case, type Decision } from "../referee/decision.ts";
import type { Action, CompanyAction } from "../referee/protocol.ts";

function change(given: Case, changes: Partial<Company>): Decision {
  const { state, company } = given.slot;
  return accept(given, { state, events: [], company: { ...company, ...changes } });
}

function reseat(given: Case, holder: Holder): Decision {
  const holders = given.slot.company.holders.map((each) => (each.seat === holder.seat ? holder : each));
  return change(given, { holders });
}

function isPlaying({ adapter, slot, user }: Case): boolean {
  return (
    user.isGM || slot.company.holders.some((each) => each.user === user.id) || isPeer(adapter, slot, user.id)
  );
}

/** A user takes their own seat back from a bot, or a latecomer takes one whose user is not here. */
function sit(given: Case, holder: Holder): Decision {
  const { user, slot } = given;
  const own = slot.company.holders.find((each) => each.user === user.id);
  if (own && own !== holder) return refuse("alreadySeated");
  if (!own && (!holder.bot || isOnline(holder.user))) return refuse("seatTaken");
  return reseat(given, { seat: holder.seat, user: user.id, bot: null });
}

function cover(given: Case, { seat, user: owner }: Holder, bot: string | null): Decision {
  const { adapter, slot, user } = given;
  if (bot === null ? !owner : !adapter.bots?.strengths.includes(bot)) return refuse("malformed");
  const whileAway = Boolean(bot && owner && !isOnline(owner));
  const isAllowed = owner === user.id || presides(adapter, slot, user) || (whileAway && isPlaying(given));
  return isAllowed ? reseat(given, { seat, user: owner, bot, whileAway }) : refuse("notYourSeat");
}

function standIn(given: Case, action: Extract<Action, { type: "standIn" }>): Decision {
  const { adapter, slot } = given;
  const { seat, user } = action;
  if (seat === user || ![seat, user].every((each) => isPeer(adapter, slot, each)))
    return refuse("notYourSeat");
  const standIns = [...slot.company.standIns.filter((each) => each.seat !== seat), { seat, user }];
  return byAgreement(given, change(given, { standIns, proposal: null }));
}

/** Lets a decision through if another seat has sent the same request, or none is here. Else it is proposed. */
export function byAgreement(given: Case, decision: Decision): Decision {
  const { adapter, slot, user, request } = given;
  if (!isPeer(adapter, slot, user.id)) return refuse("notSeated");
  const { proposal } = slot.company;
  const isSeconded =
    proposal?.user !== user.id && JSON.stringify(proposal?.action) === JSON.stringify(request.action);
  const isAlone = !adapter.agreement?.peers(slot.state).some((peer) => peer !== user.id && isOnline(peer));
  if (!decision.ok || isSeconded || isAlone) return decision;
  return change(given, { proposal: { user: user.id, action: request.action } });
}

export function mayActFor({ adapter, slot, user }: Case, seat: string): boolean {
  return (
    seatsOf(adapter, slot, user).includes(seat) ||
    presides(adapter, slot, user) ||
    slot.company.standIns.some((each) => each.seat === seat && each.user === user.id)
  );
}

/** Requests about who plays, which change nothing in the game itself. */
export function decideCompany(given: Case, action: CompanyAction): Decision {
  if (action.type === "standIn") return standIn(given, action);
  if (action.type === "pace" || action.type === "decline") {
    if (!isPlaying(given)) return refuse("notSeated");
    return change(given, action.type === "pace" ? { pace: action.pace } : { proposal: null });
  }
  const holder = given.slot.company.holders.find(({ seat }) => seat === action.seat);
  if (!holder) return refuse("notYourSeat");
  return action.type === "sit" ? sit(given, holder) : cover(given, holder, action.bot);
}
