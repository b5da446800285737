import { ClientDocument } from "./client-document.ts";
import { Collection } from "./collection.ts";
import { BEFORE_CREATE, CHILDREN } from "./world.ts";

export class Actor extends ClientDocument {
  static override readonly documentName = "Actor";

  declare type: string;
  declare img: string | null;
  declare prototypeToken: { name: string; actorLink: boolean };

  get items(): Collection<ClientDocument> {
    return new Collection(this[CHILDREN]);
  }

  override [BEFORE_CREATE](): void {
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
  }
}

export class Item extends ClientDocument {
  static override readonly documentName = "Item";

  get actor(): ClientDocument | null {
    return this.parent;
  }
}
