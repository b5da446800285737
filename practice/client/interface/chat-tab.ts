import { messageOf } from "../../common/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { Hooks } from "../core/hooks.ts";
import { setup } from "../core/setup.ts";
import { strict } from "../core/strict.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { currentUser, world } from "../documents/world.ts";
import { chatLog } from "./chat-log.ts";
import { button, element } from "./dom.ts";
import { showError } from "./notifications.ts";

const chatLogApplication = strict("ChatLog", {});

/** v14 types into a rich-text editor, so its hook is given HTML. */
function asTyped(text: string): string {
  if (setup.generation === 13) return text;
  const paragraph = element("p", {}, text);
  return paragraph.outerHTML.replaceAll("\n", "<br>");
}

async function send(text: string): Promise<void> {
  const user = currentUser();
  const speaker = {
    scene: null,
    actor: user.character?.id ?? null,
    token: null,
    alias: (user.character ?? user).name,
  };
  const message = asTyped(text);
  if (!Hooks.call("chatMessage", chatLogApplication, message, { user: user.id, speaker })) return;
  const command = /^\/\S+/.exec(text)?.[0];
  if (command) throw new Error(`${command} is not a valid chat message command.`);
  await ChatMessage.create({ content: message.replaceAll("\n", "<br>") });
}

function chatInput(): HTMLElement {
  const input = element("textarea", {
    id: "chat-message",
    rows: "2",
    "aria-label": "Chat message",
    placeholder: "Enter a message",
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const text = input.value.trim();
    if (text === "") return;
    input.value = "";
    send(text).catch((error: unknown) => {
      input.value ||= text;
      showError(messageOf(error));
    });
  });
  return input;
}

async function clearChat(): Promise<void> {
  const content = "<p>Delete every chat message, for everyone?</p>";
  if (await DialogV2.confirm({ window: { title: "Clear the chat log" }, content })) {
    await ChatMessage.deleteDocuments([...world.ChatMessage.keys()]);
  }
}

export function chatTab(): HTMLElement {
  const clear = currentUser().isGM && button("Clear", clearChat, { "aria-label": "Clear chat log" });
  return element("section", {}, chatLog(), element("footer", { class: "chat-form" }, chatInput(), clear));
}
