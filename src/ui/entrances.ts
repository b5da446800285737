import { PACKAGE_ID } from "../foundry/build.ts";
import { notify, say } from "../foundry/text.ts";
import { tableOfMessage } from "../table/posts.ts";
import { guardStacks } from "../table/stack-guard.ts";
import type { Lobby } from "./lobby.ts";

function addButton(parent: Element, label: string, onClick: () => void): void {
  if (parent.querySelector(".black-hand-entrance")) return;
  const button = parent.ownerDocument.createElement("button");
  Object.assign(button, { type: "button", className: "black-hand-entrance bh-button", textContent: label });
  button.dataset.keyboardFocus = "true";
  button.addEventListener("click", onClick);
  parent.append(button);
}

/** The ways to a table. There are several, because a world may have no canvas or a sidebar of its own. */
export function addEntrances(lobby: Lobby): void {
  const open = (): void => lobby.open();

  game.keybindings.register(PACKAGE_ID, "open", {
    name: "BLACKHAND.launcher.keybinding",
    editable: [
      { key: "KeyB", modifiers: ["Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS] },
    ],
    onDown: () => {
      open();
      return true;
    },
  });

  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens?.tools) return;
    const tool = { name: "blackHand", title: "BLACKHAND.title", icon: "fa-solid fa-hand", button: true };
    tokens.tools[tool.name] = { ...tool, order: Object.keys(tokens.tools).length, onChange: open };
  });

  Hooks.on("renderActorDirectory", (_directory, element) => {
    addButton(element.querySelector(".header-actions") ?? element, say("BLACKHAND.title"), open);
  });

  // Chat may be drawn before the tables are ready, so the table is looked up on the click.
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const footer = element.querySelector(".bh-post-footer");
    if (!footer || !tableOfMessage(message) || game.view !== "game") return;
    addButton(footer, say("BLACKHAND.launcher.resume"), () => {
      const table = lobby.tables.get(tableOfMessage(message));
      if (table) lobby.show(table);
      else notify("warn", "BLACKHAND.table.refused.unknownTable");
    });
  });

  guardStacks((id) => {
    const table = lobby.tables.get(id);
    if (!table) return false;
    notify("warn", "BLACKHAND.table.stacksGuarded");
    lobby.show(table);
    return true;
  });
}
