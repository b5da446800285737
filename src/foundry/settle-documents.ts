import { confirmed } from "./documents.ts";
import { formatGap, isFromNewerRelease, repairsOf } from "./saved-data.ts";
import { messageOf, notify, say } from "./text.ts";

type Owner = Actor.Implementation | Item.Implementation;

async function settle(owner: Owner): Promise<void> {
  const name = owner.parent
    ? say("BLACKHAND.saved.itemOf", { item: owner.name, actor: owner.parent.name })
    : owner.name;
  const repairs = repairsOf(owner);
  // The report goes first: once the repair is saved, it is the only trace of what was there.
  if (repairs) {
    const text = foundry.utils.escapeHTML(say("BLACKHAND.saved.repaired", { name, repairs }));
    const whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
    const content = `<p class="black-hand-note">${text.replaceAll("[", "\u2060[")}</p>`;
    await confirmed(ChatMessage.create({ content, whisper, speaker: { alias: say("BLACKHAND.title") } }));
  }
  const saved = owner.toObject().system as { format: number };
  const system = { ...saved, format: saved.format - formatGap(owner), ...(repairs && { repairs: "" }) };
  // This tab's copy is migrated already, so a difference would be empty.
  await confirmed((owner as Actor.Implementation).update({ system } as Actor.UpdateData, { diff: false }));
}

/** Saves what loading migrated or repaired, and tells the GMs. What a newer release saved is only named. */
export async function settleDocuments(owners: Owner[]): Promise<void> {
  for (const owner of owners) {
    if (isFromNewerRelease(owner)) notify("warn", "BLACKHAND.saved.newer", { name: owner.name });
    else
      await settle(owner).catch((error) =>
        notify("error", "BLACKHAND.saved.failed", { cause: messageOf(error) }),
      );
  }
}
