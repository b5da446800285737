// What each part of the window is given, and the buttons that they share.
import type { Move, View } from "../../../rules/cosa-nostra/index.ts";
import type { Offer } from "../../../rules/cosa-nostra/moves/index.ts";
import { TABLE_SEAT } from "../../../rules/game.ts";
import {
  actionButton,
  choiceButton,
  moveButton,
  type Button,
  type Look,
  type Sending,
} from "../../../ui/controls.ts";
import { tableMoveText } from "../proposals.ts";
import { t, type SeatName } from "../wording.ts";

export const STORY_DRAFT = "story";

export interface Desk {
  /** This user's own view. */
  view: View;
  isSeated: boolean;
  /** The seat that this user is deciding for: their own, or an absent one that is awaited. */
  seat: string;
  offers: Offer[];
  tableOffers: Offer[];
  speaksForTable: boolean;
  awaited: string[];
  nameOf: SeatName;
  choice(name: string): string | undefined;
}

export const HOW_DRAFT = "how";
export const HOW_LENGTH = 300;

/** Words being mended. The move is sent with the new text. */
export interface Edit {
  move: Extract<Move, { type: "fixText" | "fixHow" | "reword" | "rename" | "editPrompt" }>;
  label: string;
  maxLength: number;
}

type OfferOf<Type> = Offer & { move: { type: Type } };

export function offersOf<Type extends Move["type"]>(offers: Offer[], type: Type): OfferOf<Type>[] {
  return offers.filter((offer): offer is OfferOf<Type> => offer.move.type === type);
}

export function ownButtons(desk: Desk, type: Move["type"], look: Look & Sending = {}): Button[] {
  return offersOf(desk.offers, type).map((offer) =>
    moveButton(offer, t(`do.${type}`), { ...look, seat: desk.seat }),
  );
}

/** The eldest plays it. From anyone else it is a proposal. */
export function tableButton(desk: Desk, offer: Offer, look: Look & { label?: string } = {}): Button {
  const { label = tableMoveText(offer.move, desk.view), ...rest } = look;
  return desk.speaksForTable
    ? moveButton(offer, label, { ...rest, seat: TABLE_SEAT })
    : moveButton({ ...offer, move: { ...offer.move, proposed: true } }, label, rest);
}

/** The table's moves of one kind, for the eldest alone. Others propose them under Rulings. */
export function tableButtons(desk: Desk, type: Move["type"], look: Look = {}): Button[] {
  return desk.speaksForTable
    ? offersOf(desk.tableOffers, type).map((offer) => tableButton(desk, offer, look))
    : [];
}

/** Each text has a draft of its own, so that a second pencil discards nothing. */
export function draftOf(edit: Edit): string {
  return `edit${moveButton(edit, "").name}`;
}

export function editButton({ isSeated }: Desk, edit: Edit): Button | null {
  const button = actionButton(
    "edit",
    "",
    { edit: JSON.stringify(edit) },
    { icon: "quill", description: edit.label },
  );
  return isSeated ? { ...button, name: draftOf(edit) } : null;
}

export function tabsOf<Tab extends string>(
  desk: Desk,
  name: string,
  all: readonly Tab[],
): { tab: Tab; tabs: Button[] } {
  const tab = all.find((each) => each === desk.choice(name)) ?? (all[0] as Tab);
  return {
    tab,
    tabs: all.map((each) => choiceButton(name, each, t(`tab.${each}`), { pressed: each === tab })),
  };
}
