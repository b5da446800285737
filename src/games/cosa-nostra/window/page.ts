// The middle of the window: the story so far, or its chart, the Law deck or the lore.
import { LIMITS } from "../../../rules/cosa-nostra/state.ts";
import { SUITED_CARDS } from "../../../rules/playing-cards.ts";
import { actionButton, choiceButton, type Button } from "../../../ui/controls.ts";
import { cardName } from "../../../ui/playing-cards.ts";
import type { Chronicle, ToldChapter } from "../chronicle/describe.ts";
import { heldLawNote } from "../describe-cards.ts";
import { describeOpenScene, type ToldScene } from "../describe-scene.ts";
import { RANKS } from "../data/mafia.ts";
import { t } from "../wording.ts";
import { editButton, HOW_LENGTH, tabsOf, type Desk } from "./desk.ts";

/** Earlier chapters are drawn only when asked for, so a long story makes no move slower to show. */
const CHAPTERS_SHOWN = 3;
const CODE = ["silence", "introductions", "police", "duty", "truth", "home", "theft"];

export function chronicleButtons(): Button[] {
  return [
    actionButton("exportChronicle", t("do.exportMarkdown"), { format: "markdown" }),
    actionButton("exportChronicle", t("do.exportHtml"), { format: "html" }),
    actionButton("openChronicle", t("do.openJournal")),
  ];
}

function withEditing(desk: Desk, scene: ToldScene, isOpen = false): object {
  const { id: number, passages, how } = scene;
  const button = (passage: number): Button | null => {
    const move = { type: "fixText", scene: number, passage, text: "" } as const;
    return editButton(desk, { move, label: t("edit.scene", { number }), maxLength: LIMITS.passage });
  };
  const fixHow = { type: "fixHow", scene: number, text: "" } as const;
  const editHow =
    how !== undefined &&
    editButton(desk, { move: fixHow, label: t("edit.how", { number }), maxLength: HOW_LENGTH });
  return {
    ...scene,
    isOpen,
    edit: !isOpen && passages.length === 0 && button(0),
    editHow: editHow && { ...editHow, label: t("field.how") },
    passages: passages.map((each) => ({ ...each, edit: button(each.place) })),
  };
}

function describeStory(desk: Desk, { chapters, hasGaps }: Chronicle): object {
  const { scene, phase } = desk.view;
  const shown = desk.choice("earlier") ? chapters : chapters.slice(-CHAPTERS_SHOWN);
  const editable = ({ title, entries }: ToldChapter): object => ({
    title,
    entries: entries.map((entry) => ("scene" in entry ? { scene: withEditing(desk, entry.scene) } : entry)),
  });
  return {
    earlier: shown.length < chapters.length && choiceButton("earlier", "shown", t("do.earlier")),
    gaps: hasGaps && t("chronicle.gaps"),
    chapters: shown.map(editable),
    open: scene && withEditing(desk, describeOpenScene(scene, desk.nameOf), true),
    questions: phase === "framing" && scene?.passages.length === 0 && t("lore.questions"),
    opening: chapters.length === 0 && { title: t("opening.title"), text: t("opening.text") },
  };
}

function describeLawDeck(desk: Desk): object[] {
  return SUITED_CARDS.map((card) => {
    const note = heldLawNote({ card, prompt: card, text: desk.view.prompts[card] });
    const label = t("edit.prompt", { card: cardName(card) });
    const edit = { move: { type: "editPrompt", card, text: "" } as const, label, maxLength: LIMITS.prompt };
    return { ...note, label: "", edit: editButton(desk, edit) };
  });
}

function describeLore(): object {
  return {
    ranks: RANKS.map((rank) => ({ label: t(`rank.${rank}`), text: t(`rankDuty.${rank}`) })),
    code: CODE.map((rule) => ({ text: t(`lore.code.${rule}`) })),
  };
}

export function describePage(desk: Desk, chronicle: Chronicle): object {
  const { tab, tabs } = tabsOf(desk, "page", ["story", "chronicle", "lawDeck", "lore"] as const);
  const describe = {
    story: () => describeStory(desk, chronicle),
    chronicle: () => ({ fortunes: chronicle.fortunes, buttons: chronicleButtons() }),
    lawDeck: () => describeLawDeck(desk),
    lore: describeLore,
  }[tab];
  return { tabs, [tab]: describe() };
}
