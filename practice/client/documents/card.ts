import type { Cards } from "./cards.ts";
import { ClientDocument } from "./client-document.ts";
import { world } from "./world.ts";

interface Side {
  name?: string;
  img: string | null;
}

export class Card extends ClientDocument {
  static override readonly documentName = "Card";

  declare readonly parent: Cards;
  declare faces: Side[];
  declare face: number | null;
  declare back: Side;
  declare drawn: boolean;
  declare sort: number;

  /** The deck itself. Its id is in `_source.origin`. */
  get origin(): Cards | null {
    return world.Cards.get(String(this._source.origin)) ?? null;
  }

  get isHome(): boolean {
    return this.parent.type === "deck" && (this.origin ?? this.parent) === this.parent;
  }

  get currentFace(): Side | null {
    return this.face === null ? null : (this.faces[this.face] ?? null);
  }

  get showFace(): boolean {
    return this.currentFace !== null;
  }

  get img(): string {
    return this.currentFace?.img ?? this.back.img ?? "icons/svg/card-joker.svg";
  }

  static {
    // A getter, defined here because TypeScript will not let one override the base class's property.
    Object.defineProperty(this.prototype, "name", {
      get(this: Card): string {
        if (this.currentFace) return this.currentFace.name || String(this._source.name);
        return this.back.name || `Unknown (${(this.origin ?? this.parent).name})`;
      },
    });
  }
}
