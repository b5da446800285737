import { setup } from "../core/setup.ts";
import { allowOnly, notImplemented, strict } from "../core/strict.ts";
import { ClientDocument } from "./client-document.ts";
import { Collection } from "./collection.ts";
import type { TokenDocument } from "./token.ts";
import { childrenOf, world } from "./world.ts";

interface Dimensions {
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
}

function requireV14(member: string): void {
  if (setup.generation < 14) throw notImplemented(`${member}, which v13 lacks,`);
}

export class Level extends ClientDocument {
  static override readonly documentName = "Level";
}

export class TileDocument extends ClientDocument {
  static override readonly documentName = "Tile";

  declare texture: { src: string | null };
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare sort: number;

  /** An empty set means every level. */
  get levels(): Set<string> {
    requireV14("TileDocument#levels");
    return new Set(this._source.levels as string[]);
  }
}

export class Scene extends ClientDocument {
  static override readonly documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;

  get grid(): { size: number } {
    return strict("Scene#grid", { ...(this._source.grid as { size: number }) });
  }

  /** The padding is rounded up to whole squares. */
  get dimensions(): Dimensions {
    const { size } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    return strict("Scene#dimensions", {
      sceneX: margin(this.width),
      sceneY: margin(this.height),
      sceneWidth: this.width,
      sceneHeight: this.height,
    });
  }

  get tokens(): Collection<TokenDocument> {
    return new Collection(childrenOf<TokenDocument>(this, "Token"));
  }

  get tiles(): Collection<TileDocument> {
    return new Collection(childrenOf<TileDocument>(this, "Tile"));
  }

  get levels(): Collection<Level> {
    requireV14("Scene#levels");
    return new Collection(childrenOf<Level>(this, "Level"));
  }

  get initialLevel(): Level | undefined {
    requireV14("Scene#initialLevel");
    return this.levels.get(String(this._source.initialLevel)) ?? this.levels.contents[0];
  }

  async activate(options: object = {}): Promise<ClientDocument | undefined> {
    allowOnly("Scene#activate", options, []);
    return this.active ? this : this.update({ active: true });
  }
}

export function activeScene(): Scene | undefined {
  return [...world.Scene.values()].find(({ active }) => active);
}

export class Scenes extends Collection<Scene> {
  get active(): Scene | undefined {
    return activeScene();
  }
}
