// Where the story is typed. It is a part of its own, so that other people's moves do not redraw it.
import { LIMITS } from "../../../rules/cosa-nostra/state.ts";
import type { Field } from "../../../ui/controls.ts";
import { t } from "../wording.ts";
import { STORY_DRAFT, type Desk, type Edit } from "./desk.ts";

export const EDIT_DRAFT = "edit";

export function editOf(desk: Desk): Edit | null {
  const edit = desk.choice("edit");
  return edit && desk.view.phase !== "over" ? (JSON.parse(edit) as Edit) : null;
}

export function describePen(desk: Desk): { field?: Field } {
  const edit = editOf(desk);
  if (edit) return { field: { draft: EDIT_DRAFT, label: edit.label, maxLength: edit.maxLength, rows: 3 } };
  if (!desk.isSeated || ["seating", "naming", "allocating", "aftermath", "over"].includes(desk.view.phase))
    return {};
  const words = { label: t("pen.label"), placeholder: t("pen.placeholder") };
  return { field: { ...words, draft: STORY_DRAFT, maxLength: LIMITS.passage, rows: 3 } };
}
