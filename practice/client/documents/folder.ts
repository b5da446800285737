import type { WorldDocumentName } from "../../common/documents.ts";
import { ClientDocument } from "./client-document.ts";
import { siblingsOf } from "./world.ts";

export class Folder extends ClientDocument {
  static override readonly documentName = "Folder";

  declare type: WorldDocumentName;

  get contents(): ClientDocument[] {
    return [...siblingsOf(this.type, null).values()].filter(({ folder }) => folder === this);
  }
}
