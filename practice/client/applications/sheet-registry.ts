import type { DocumentName } from "../../common/documents.ts";
import { allowOnly, notImplemented, strict } from "../core/strict.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { ApplicationV2 } from "./application.ts";

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

interface Registration extends SheetOptions {
  documentName: DocumentName;
  Sheet: typeof ApplicationV2;
}

const registrations: Registration[] = [];
const sheets = new WeakMap<ClientDocument, ApplicationV2>();

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: { documentName: DocumentName },
    _scope: string,
    Sheet: typeof ApplicationV2,
    options: SheetOptions = {},
  ): void {
    allowOnly("registerSheet", options, ["types", "makeDefault", "label"]);
    registrations.push({ ...options, documentName, Sheet });
  },
});

/** A document keeps one sheet: the latest registered as the default for its type, or else the latest. */
export function sheetFor(document: ClientDocument): ApplicationV2 {
  const fitting = registrations.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(String(document._source.type)) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (!chosen) throw notImplemented(`A sheet for a ${document.documentName}`);
  const sheet = sheets.get(document) ?? new chosen.Sheet({ document });
  sheets.set(document, sheet);
  return sheet;
}
