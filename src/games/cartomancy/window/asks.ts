import type { Ask } from "../../../rules/cartomancy/state.ts";
import type { HandView } from "../../../rules/cartomancy/view.ts";
import { moveButton } from "../../../ui/buttons.ts";
import { chipCount, effectName, sourceName, t } from "../wording.ts";
import { optionsOf, type Desk } from "./desk.ts";

export function askText(name: string, ask: Ask): string {
  switch (ask.kind) {
    case "claim": {
      const { claim, label, text } = ask;
      const source = sourceName({ ...claim, label: label || (claim.use === "action" ? "" : text) });
      return t(`ask.claim.${claim.use}`, { name, source, text: text || t("unnamedAction") });
    }
    case "effect":
      return t("ask.effect", { name, text: effectName(ask.text) });
    case "dare":
      return t("ask.dare", { name, text: ask.text || t("unnamedDare") });
    case "offer":
      return t(`ask.offer.${ask.buys}`, { name, chips: chipCount(ask.chip, 1) });
  }
}

const RATING_ICONS: Record<string, string> = {
  free: "triumph",
  oneChip: "efforts",
  twoChips: "efforts",
  red: "",
  black: "",
};

function describeAsk({ view }: Desk, { character, name }: HandView, ask: Ask): object {
  const refusal = t(ask.kind === "effect" ? "gm.impossible" : "gm.deny");
  const buttons = [
    ...optionsOf(view, "nod", character).map((option) =>
      moveButton(option, t("gm.nod"), { primary: true, description: t("gm.nodTo", { name }) }),
    ),
    ...optionsOf(view, "rate", character).map((option) => {
      const { rating } = option.move;
      return moveButton(option, t(`rating.${rating}`), { icon: RATING_ICONS[rating] ?? rating });
    }),
    ...optionsOf(view, "raise", character).map((option) =>
      moveButton(option, t("gm.raise", { by: option.move.by })),
    ),
    ...optionsOf(view, "deny", character).map((option) => moveButton(option, refusal)),
  ];
  return { text: askText(name, ask), hint: ask.kind === "effect" && t("gm.ratingHint"), buttons };
}

/** Everything that waits for the GM's word. */
export function describeAsks(desk: Desk): object[] {
  const hands = desk.view.oracles.flatMap((oracle) => oracle.hands);
  return hands.flatMap((hand) => (hand.ask ? [describeAsk(desk, hand, hand.ask)] : []));
}
