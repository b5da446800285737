import { say, sayList } from "../../../foundry/text.ts";
import { CHIPS } from "../../../rules/cartomancy/character.ts";
import { MAX_NAME_LENGTH } from "../../../rules/cartomancy/moves/schema.ts";
import type { CharacterView, HandView, OracleView } from "../../../rules/cartomancy/view.ts";
import { actionButton, choiceButton, moveButton, type Button } from "../../../ui/buttons.ts";
import { behaviourName, chipCount, effectName, t, tCount } from "../wording.ts";
import { askText } from "./asks.ts";
import { choiceName, describeClaims } from "./claims.ts";
import { optionsOf, pickOne, type Desk, type OptionOf } from "./desk.ts";
import { describeChips } from "./spread.ts";

type PlainMove = "stand" | "resume" | "withdraw" | "duel" | "leave" | "decline";

function plainButtons({ view, seat }: Desk, type: PlainMove, character: string): Button[] {
  return optionsOf(view, type, character)
    .filter(({ reason }) => !reason)
    .map((option) => moveButton(option, t(`desk.${type}`), { seat }));
}

function describeJoin({ view, seat, draft }: Desk): object | undefined {
  const [option] = optionsOf(view, "join");
  if (!option) return undefined;
  const move = { ...option.move, text: draft("name").trim() || game.user.name };
  return {
    field: {
      draft: "name",
      label: t("desk.heroName"),
      maxLength: MAX_NAME_LENGTH,
      placeholder: game.user.name,
    },
    button: { ...moveButton({ ...option, move }, t("desk.join"), { seat, primary: true }), name: "join" },
  };
}

function describeMarkers({ view, seat }: Desk, character: CharacterView): Button[] {
  return optionsOf(view, "mark", character.id).map((option) => {
    const { behaviour } = option.move;
    const button = moveButton(option, behaviourName(behaviour, view.settings.specialSuit), {
      seat,
      icon: behaviour,
    });
    return { ...button, pressed: character.marker === behaviour ? "true" : "false" };
  });
}

function describeCallAnswer(desk: Desk, { id }: CharacterView): object | undefined {
  const { call, settings } = desk.view;
  const [pay] = optionsOf(desk.view, "pay", id);
  const decline = plainButtons(desk, "decline", id);
  if (!call || !pay || decline.length === 0) return undefined;
  const label = t("desk.pay", { chips: chipCount(call.chip, call.price) });
  return {
    heading: t(`call.heading.${call.chip}`),
    countdown: settings.callSeconds > 0 && { key: `call-${call.id}`, seconds: settings.callSeconds },
    buttons: [moveButton(pay, label, { seat: desk.seat, primary: true, icon: call.chip }), ...decline],
  };
}

function buyButton({ seat }: Desk, option: OptionOf<"buy">): Button {
  const chips = CHIPS.filter((chip) => option.move[chip] > 0).map((chip) =>
    chipCount(chip, option.move[chip]),
  );
  return moveButton(option, t("desk.pay", { chips: sayList(chips) }), { seat });
}

function describeAim(desk: Desk, { aim, character }: HandView): object | null {
  if (!aim) return null;
  const words = { text: effectName(aim.text) };
  return {
    text: aim.need ? t(`desk.aim.${aim.need}`, words) : tCount("desk.aimPrice", aim.price, words),
    buttons: optionsOf(desk.view, "buy", character).map((option) => buyButton(desk, option)),
  };
}

/** Proposing an effect, offering a chip and going for broke: a button each, and the picked one's panel. */
function describeExtras(
  desk: Desk,
  oracle: OracleView,
  character: string,
): { buttons: Button[]; pick?: object } {
  const { view, seat } = desk;
  const [dare] = optionsOf(view, "dare", character);
  if (!dare) return { buttons: [] };
  const choice = choiceName(character, dare.move.at);
  const kinds = oracle.fate ? (["propose", "offer", "dare"] as const) : (["dare"] as const);
  const picked = kinds.find((kind) => kind === desk.choice(choice));
  const buttons = kinds.map((kind) =>
    choiceButton(choice, kind, t(`desk.extra.${kind}`), { pressed: kind === picked }),
  );
  if (!picked) return { buttons };

  const about = { heading: t(`desk.extra.${picked}`), lines: [{ text: t(`desk.about.${picked}`) }] };
  if (picked === "offer") {
    const offers = optionsOf(view, "offer", character).map((option) => {
      const { chip, buys } = option.move;
      return moveButton(option, t(`desk.offer.${buys}`, { chips: chipCount(chip, 1) }), { seat, icon: chip });
    });
    return { buttons, pick: { ...about, buttons: offers } };
  }
  const [option = dare] = optionsOf(view, picked, character);
  const button = moveButton(option, t("desk.ask"), { seat, textFrom: picked, primary: true });
  return { buttons, pick: { ...about, field: { draft: picked, label: t(`desk.what.${picked}`) }, button } };
}

function describeTurn(desk: Desk, oracle: OracleView, hand: HandView): object {
  const { character, name, ask } = hand;
  if (ask)
    return {
      waiting: t("desk.waiting", { request: askText(name, ask) }),
      last: plainButtons(desk, "withdraw", character),
    };
  const resume = plainButtons(desk, "resume", character);
  if (resume.length > 0) return { waiting: t("desk.stood"), last: resume };

  const extras = describeExtras(desk, oracle, character);
  if (!oracle.fate) {
    const duel = plainButtons(desk, "duel", character);
    return { waiting: t("desk.beforeFate"), extras: [...extras.buttons, ...duel], pick: extras.pick };
  }
  const isDeciding = hand.status === "deciding";
  const claims = isDeciding ? describeClaims(desk, hand) : undefined;
  const ending = optionsOf(desk.view, "claim", character).at(-1)?.reason;
  return {
    heading:
      isDeciding &&
      tCount(hand.forfeitsOwed ? "desk.forfeit" : "desk.cardsLeft", hand.forfeitsOwed || hand.cardsLeft),
    waiting: !isDeciding && say(ending ?? ""),
    aim: describeAim(desk, hand),
    rows: claims?.rows,
    extras: [...(claims?.wilds ? [claims.wilds] : []), ...extras.buttons],
    pick: claims?.pick ?? extras.pick,
    last: isDeciding && plainButtons(desk, "stand", character),
  };
}

export function describeCharacterDesk(desk: Desk, character: CharacterView): object {
  const { id, name, hasSheet, locked } = character;
  const oracle = desk.view.oracles.find(({ hands }) => hands.some((hand) => hand.character === id));
  const hand = oracle?.hands.find((each) => each.character === id);
  return {
    name,
    tools: hasSheet
      ? [actionButton("openSheet", t("desk.sheet"), { character: id }, { icon: "sheet" })]
      : plainButtons(desk, "leave", id),
    chips: describeChips(character),
    locked,
    markers: describeMarkers(desk, character),
    call: describeCallAnswer(desk, character),
    turn: oracle && hand && describeTurn(desk, oracle, hand),
    advice:
      !hand &&
      t(
        !hasSheet
          ? "desk.onPaper"
          : character.efforts.max + character.confidence.max > 0
            ? "desk.idle"
            : "desk.blankSheet",
      ),
  };
}

/** A player's side of the table. */
export function describePlayerDesk(desk: Desk): object {
  const own = desk.view.characters.filter(({ seats }) => seats.includes(desk.seat));
  const [first, ...others] = own.toSorted((one, other) => Number(other.locked) - Number(one.locked));
  if (!first) return { join: describeJoin(desk) };
  const nameOf = (id: string): string => own.find((each) => each.id === id)?.name ?? "";
  const tabs = pickOne(desk, "character", [first.id, ...others.map(({ id }) => id)], (id) => ({
    label: nameOf(id),
  }));
  return {
    tabs: others.length > 0 && tabs.buttons,
    character: describeCharacterDesk(desk, own.find(({ id }) => id === tabs.value) ?? first),
  };
}
