// Where the story is typed. It is a part of its own, so that other people's moves do not redraw it.
import { LIMITS } from "../../../rules/cosa-nostra/state.ts";
import type { Field } from "../../../ui/controls.ts";
import { t } from "../wording.ts";
import { draftOf, STORY_DRAFT, type Desk, type Edit } from "./desk.ts";

export function editOf(desk: Desk): Edit | null {
  const edit = desk.choice("edit");
  return edit ? (JSON.parse(edit) as Edit) : null;
}

export function describePen(desk: Desk): { field?: Field } {
  const edit = editOf(desk);
  if (edit) return { field: { draft: draftOf(edit), label: edit.label, maxLength: edit.maxLength, rows: 3 } };
  if (!desk.isSeated || ["seating", "naming", "allocating"].includes(desk.view.phase)) return {};
  const words = { label: t("pen.label"), placeholder: t("pen.placeholder") };
  return { field: { ...words, draft: STORY_DRAFT, maxLength: LIMITS.passage, rows: 3 } };
}
