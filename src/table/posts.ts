import { confirmed, flagsOf, withFlags } from "../foundry/documents.ts";
import { say, withoutEnrichers } from "../foundry/text.ts";
import { gameTitle, type GameAdapter } from "./adapter.ts";

/** A chat message that is due. Its id is chosen in the commit, so no referee posts it twice. */
export interface Post {
  id: string;
  /** Of the commit that made it. */
  revision?: number;
  events: unknown[];
  rolls: object[];
  undo?: { user: string; move: string };
}

interface Origin {
  id: string;
  adapter: GameAdapter;
  seatName(seat: string): string;
}

function paragraph(text: string): string {
  return `<p class="black-hand-note">${foundry.utils.escapeHTML(text)}</p>`;
}

function messageFrom({ id, adapter }: Origin, content: string): ChatMessage.CreateData {
  return {
    content: withoutEnrichers(content),
    speaker: { alias: gameTitle(adapter) },
    ...withFlags({ table: id }),
  };
}

export function tableOfMessage(message: ChatMessage.Implementation): unknown {
  return flagsOf(message).table;
}

export async function createPost(table: Origin, { id, events, rolls, undo }: Post): Promise<void> {
  const content = undo
    ? paragraph(say("BLACKHAND.table.undone", { user: undo.user, move: say(undo.move) }))
    : await table.adapter.renderPost(events, (seat) => table.seatName(seat));
  const dice = rolls.length > 0 && {
    rolls: rolls.map((data) => Roll.fromData(structuredClone(data) as Roll.Data)),
    sound: CONFIG.sounds.dice,
  };
  await confirmed(ChatMessage.create({ _id: id, ...messageFrom(table, content), ...dice }, { keepId: true }));
}

export async function whisperToGms(table: Origin, text: string): Promise<void> {
  const whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  await confirmed(ChatMessage.create({ ...messageFrom(table, paragraph(text)), whisper }));
}
