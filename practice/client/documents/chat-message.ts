import { Roll } from "../core/roll.ts";
import { setup } from "../core/setup.ts";
import { ClientDocument } from "./client-document.ts";
import type { User } from "./user.ts";
import { world } from "./world.ts";

export class ChatMessage extends ClientDocument {
  static override readonly documentName = "ChatMessage";

  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare speaker: { alias?: string };
  declare whisper: string[];
  declare blind: boolean;

  get author(): User | null {
    return world.User.get(String(this._source.author)) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === setup.userId;
  }

  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }

  get rolls(): Roll[] {
    return (this._source.rolls as string[]).map((json) =>
      Roll.fromData(JSON.parse(json) as ReturnType<Roll["toJSON"]>),
    );
  }

  /** A whispered roll still shows everyone else that it happened. */
  override get visible(): boolean {
    return this.isContentVisible || this.isAuthor || this.rolls.length > 0;
  }

  /** Being a GM is no help: a whisper is for its author and its recipients. */
  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(setup.userId) || (this.isAuthor && !this.blind);
  }
}
