// What there is to do before the Rise.
import type { Offer } from "../../../rules/cosa-nostra/moves/index.ts";
import { LIMITS } from "../../../rules/cosa-nostra/state.ts";
import { moveButton, type Button, type Row } from "../../../ui/controls.ts";
import { tableMoveText } from "../proposals.ts";
import { roleName, t } from "../wording.ts";
import { offersOf, ownButtons, STORY_DRAFT, tableButton, tableButtons, type Desk } from "./desk.ts";
import type { Step } from "./step.ts";

function seating(desk: Desk): Step {
  const { view, isSeated, nameOf } = desk;
  const older = (seat: string): Button =>
    moveButton({ move: { type: "older", seat, at: String(view.step) } }, t("do.older"), {
      description: t("do.olderOf", { name: nameOf(seat) }),
    });
  const leave =
    isSeated && view.players.length > 1 ? [moveButton({ move: { type: "leave" } }, t("do.leave"))] : [];
  return {
    hint: t("hint.seating"),
    rows: view.players.map(({ seat }, place) => ({
      label: t("seat.numbered", { number: place + 1, name: nameOf(seat) }),
      buttons: isSeated && place > 0 ? [older(seat)] : [],
    })),
    aside: leave,
    buttons: tableButtons(desk, "confirm", { primary: true }),
  };
}

function naming(desk: Desk): Step {
  const buttons = ownButtons(desk, "name", { primary: true, textFrom: "keyword" });
  const field = {
    draft: "keyword",
    label: t("field.keyword"),
    placeholder: t("field.keywordExample"),
    maxLength: LIMITS.name,
  };
  return {
    hint: t("hint.naming", { number: desk.view.keywords.length + 1 }),
    field: desk.isSeated ? { ...field, enter: '[name^="_name_"]' } : undefined,
    buttons,
  };
}

function placementRows(desk: Desk): Row[] {
  const own = offersOf(desk.offers, "place");
  const offers = desk.speaksForTable ? offersOf(desk.tableOffers, "place") : own;
  const button = (offer: Offer & (typeof own)[number]): Button => {
    const look = { icon: offer.move.role, description: tableMoveText(offer.move, desk.view) };
    const label = roleName(offer.move.role);
    return desk.speaksForTable
      ? tableButton(desk, offer, { ...look, label })
      : moveButton(offer, label, { ...look, seat: desk.seat });
  };
  return [...Map.groupBy(offers, ({ move }) => move.keyword)].map(([keyword, each]) => ({
    label: desk.view.keywords[keyword]?.text,
    buttons: each.map(button),
  }));
}

function birth(desk: Desk): Step {
  const { keywords, explained } = desk.view;
  const choices = offersOf(desk.offers, "tell").map((offer) => {
    const place = offer.move.keyword ?? 0;
    const keyword = keywords[place]?.text ?? "";
    const isTold = explained.includes(place);
    const description = t(isTold ? "do.tellAgain" : "do.tellOf", { keyword });
    return moveButton(offer, keyword, {
      icon: isTold ? "success" : "quill",
      description,
      textFrom: STORY_DRAFT,
    });
  });
  return { hint: t("hint.birth"), choices, buttons: tableButtons(desk, "begin", { primary: true }) };
}

function rebirth(desk: Desk): Step {
  return {
    hint: t("hint.rebirth"),
    rows: placementRows(desk),
    aside: ownButtons(desk, "tell", { icon: "quill", textFrom: STORY_DRAFT }),
    buttons: tableButtons(desk, "begin", { primary: true }),
  };
}

export const FOUNDING_STEPS = {
  seating,
  naming,
  allocating: (desk: Desk): Step => ({ hint: t("hint.allocating"), rows: placementRows(desk) }),
  birth,
  rebirth,
};
