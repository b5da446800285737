import { say, sayList } from "../../../foundry/text.ts";
import { CHIPS } from "../../../rules/cartomancy/character.ts";
import { is } from "../../../rules/cartomancy/conditions.ts";
import { MAX_NAME_LENGTH } from "../../../rules/cartomancy/moves/schema-parts.ts";
import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import { MANOEUVRES } from "../../../rules/cartomancy/fight/fight.ts";
import type { HandView, OracleView } from "../../../rules/cartomancy/view.ts";
import { actionButton, choiceButton, moveButton, type Button } from "../../../ui/controls.ts";
import { describeReadyHeroes } from "../one-shot/ready-heroes.ts";
import { behaviourName, chipCount, effectName, t, tCount } from "../wording.ts";
import { describeOffers } from "../powers/offers.ts";
import { describeUses } from "../powers/uses.ts";
import { askText } from "./asks.ts";
import { choiceName, describeClaims } from "./claims.ts";
import { handOf, optionsOf, pickOne, type Desk, type OptionOf } from "./desk.ts";
import { describeMeans } from "./means.ts";
import { describeRequests } from "./requests.ts";
import { describeChips } from "./spread.ts";

type PlainMove = "stand" | "resume" | "withdraw" | "duel" | "leave" | "giveBack";

function plainButtons({ view, seat }: Desk, type: PlainMove, character: string): Button[] {
  return optionsOf(view, type, character)
    .filter(({ reason }) => !reason)
    .map((option) => moveButton(option, t(`desk.${type}`), { seat }));
}

function describeJoin({ view, seat, draft }: Desk): object | undefined {
  const [option] = optionsOf(view, "join");
  if (!option || option.reason) return undefined;
  const move = { ...option.move, text: draft("name").trim() || game.user.name };
  return {
    field: {
      draft: "name",
      label: t("desk.heroName"),
      maxLength: MAX_NAME_LENGTH,
      placeholder: game.user.name,
    },
    button: { ...moveButton({ ...option, move }, t("desk.join"), { seat }), name: "join" },
    build: actionButton("openForm", t("builder.title"), { form: "builder" }, { primary: true }),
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

function buyButton({ seat }: Desk, option: OptionOf<"buy">): Button {
  const chips = CHIPS.filter((chip) => option.move[chip] > 0).map((chip) =>
    chipCount(chip, option.move[chip]),
  );
  return moveButton(option, t("desk.pay", { chips: sayList(chips) }), { seat });
}

function describeAim(desk: Desk, { aim, character }: HandView): object | null {
  if (!aim) return null;
  const words = { text: effectName(aim) };
  return {
    text: aim.need ? t(`desk.aim.${aim.need}`, words) : tCount("desk.aimPrice", aim.price, words),
    buttons: optionsOf(desk.view, "buy", character).map((option) => buyButton(desk, option)),
  };
}

/** In a fight, an effect is a manoeuvre against a foe, or else the player's own words. */
function pickTactic(
  desk: Desk,
  options: OptionOf<"propose">[],
): { option?: OptionOf<"propose">; choices: Button[][] } {
  const [first, ...others] = new Set(options.flatMap(({ move }) => move.foe ?? []));
  if (!first) return { option: options[0], choices: [] };
  const nameOf = (id: string): string => desk.view.fight?.foes.find((foe) => foe.id === id)?.name ?? "";
  const does = pickOne(desk, "manoeuvre", [...MANOEUVRES, "own"], (each) => ({
    label: t(`manoeuvre.${each}`),
  }));
  const foe = pickOne(desk, "manoeuvreOn", [first, ...others], (id) => ({ label: nameOf(id) }));
  if (does.value === "own") return { option: options[0], choices: [does.buttons] };
  const option = options.find(({ move }) => move.does === does.value && move.foe === foe.value);
  return { option, choices: [does.buttons, foe.buttons] };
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
  const { option = dare, choices } = pickTactic(
    desk,
    picked === "propose" ? optionsOf(view, picked, character) : [],
  );
  const field = !("does" in option.move) && { draft: picked, label: t(`desk.what.${picked}`) };
  const button = moveButton(option, t("desk.ask"), {
    seat,
    textFrom: field ? picked : undefined,
    primary: true,
  });
  return { buttons, pick: { ...about, choices, field, button } };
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
  const { oracle, hand } = handOf(desk.view, id) ?? {};
  const owned = character.own && { ...character, own: character.own };
  return {
    name,
    tools: hasSheet
      ? [
          actionButton("openSheet", t("desk.sheet"), { character: id }, { icon: "sheet" }),
          ...plainButtons(desk, "giveBack", id),
        ]
      : plainButtons(desk, "leave", id),
    chips: describeChips(character),
    locked,
    markers: describeMarkers(desk, character),
    requests: [...describeRequests(desk, character), ...(owned ? describeOffers(desk, owned) : [])],
    uses: owned && describeUses(desk, owned),
    means: describeMeans(desk, character),
    turn: oracle && hand && describeTurn(desk, oracle, hand),
    advice:
      !hand &&
      !desk.view.fight &&
      t(
        !hasSheet && !character.own?.qualities[0]
          ? "desk.onPaper"
          : character.efforts.max + character.confidence.max > 0
            ? "desk.idle"
            : "desk.blankSheet",
      ),
  };
}

/** A player's side of the table. */
export function describePlayerDesk(desk: Desk): object {
  const join = describeJoin(desk);
  const own = desk.view.characters.filter(({ seats }) => seats.includes(desk.seat));
  const [first, ...others] = own.toSorted(
    (one, other) =>
      Number(other.inOracle) - Number(one.inOracle) || Number(is(one, "down")) - Number(is(other, "down")),
  );
  if (join || !first) return { join, ready: describeReadyHeroes(desk) };
  const nameOf = (id: string): string => own.find((each) => each.id === id)?.name ?? "";
  const tabs = pickOne(desk, "character", [first.id, ...others.map(({ id }) => id)], (id) => ({
    label: nameOf(id),
  }));
  return {
    tabs: others.length > 0 && tabs.buttons,
    character: describeCharacterDesk(desk, own.find(({ id }) => id === tabs.value) ?? first),
  };
}
