// The left column: the Family's roles, what hangs over them, and who is at the table.
import { isOnline } from "../../../foundry/presence.ts";
import { LIMITS } from "../../../rules/cosa-nostra/state.ts";
import { ROLES, TURNS, type Role } from "../../../rules/cosa-nostra/turns.ts";
import type { Marks } from "../../../ui/marks.ts";
import { percent } from "../../../ui/percent.ts";
import { lastingEffectText } from "../describe-cards.ts";
import { familyName, roleName, t, tCount } from "../wording.ts";
import { editButton, tabsOf, type Desk } from "./desk.ts";
import { describeRulings } from "./rulings.ts";

export function oddsText({ view }: Desk, role: Role): string {
  const { pool, chance } = view.roles[role];
  return tCount("odds", pool, { chance: percent(chance) });
}

function keywordsOf(desk: Desk, role: Role | null): object[] {
  return desk.view.keywords.flatMap(({ text, lost, role: own }, keyword) => {
    const edit = { move: { type: "reword", keyword, text: "" } as const, maxLength: LIMITS.name };
    const label = t("edit.keyword", { keyword: text });
    return own === role ? { text, lost, edit: editButton(desk, { ...edit, label }) } : [];
  });
}

function describeRole(desk: Desk, role: Role): object {
  const { roles, chapter, phase } = desk.view;
  const { value, chance, isLegal } = roles[role];
  const isRolled = TURNS.some((turn) => turn === chapter) && phase !== "aftermath" && phase !== "over";
  return {
    role,
    name: roleName(role),
    value,
    odds: isRolled && {
      text: isLegal ? oddsText(desk, role) : t("barred"),
      share: isLegal ? Math.round(chance * 100) : 0,
    },
    keywords: keywordsOf(desk, role),
  };
}

function describeName(desk: Desk, field: "name" | "city", shown: string): object {
  const edit = {
    move: { type: "rename", field, text: "" } as const,
    label: t(`edit.${field}`),
    maxLength: LIMITS.name,
  };
  return { text: shown, edit: editButton(desk, edit) };
}

/** Who is awaited and what each holds change with most moves, and the rest of the column seldom. */
export function markSeats({ view, awaited }: Desk): Marks {
  const statuses = [
    ...view.players.map(({ seat, cards }) => {
      if (!isOnline(seat)) return t("seat.away");
      return cards > 0 ? tCount("cardsHeld", cards) : "";
    }),
    ...view.joining.map(() => t("seat.joining")),
  ];
  return {
    ".bh-seats li": view.players.map(({ seat }) => ({ classes: { "bh-due": awaited.includes(seat) } })),
    ".bh-seats .bh-hint": statuses.map((text) => ({ text })),
  };
}

export function describeFamily(desk: Desk): object {
  const { family, effects, tokens, isDoomed, phase, players, joining } = desk.view;
  const { tab, tabs } = tabsOf(
    desk,
    "side",
    desk.isSeated && phase !== "over" ? ["family", "rulings"] : ["family"],
  );
  if (tab === "rulings") return { tabs, rulings: describeRulings(desk) };
  return {
    tabs,
    name: describeName(desk, "name", familyName(family.name)),
    city: describeName(desk, "city", family.city || t("noCity")),
    roles: ROLES.map((role) => describeRole(desk, role)),
    unplaced: keywordsOf(desk, null),
    doom: isDoomed && phase !== "over" && { icon: "danger", text: t("doomed") },
    effects: effects.map((effect) => ({ text: lastingEffectText(effect), overridden: effect.overridden })),
    tokens: [...Map.groupBy(tokens, (token) => token)].map(([token, { length }]) => ({
      icon: "triumph",
      text: t("tokenCount", { token: t(`token.${token}`), count: length }),
    })),
    seats: [...players.map(({ seat }) => seat), ...joining].map((seat) => desk.nameOf(seat)),
  };
}
