import type { Move } from "../../../rules/cartomancy/index.ts";
import { TABLE_SEAT } from "../../../rules/game.ts";
import type { Lobby } from "../../../ui/lobby.ts";
import { choicesAt } from "../../../ui/table-window.ts";
import { adapter } from "../adapter.ts";
import { openOracle } from "../cast.ts";
import { pickInvolved } from "../window/composer.ts";

/** Opens a prepared oracle for the heroes that the GM has picked under "Who" at the table. */
export async function openPrepared(
  lobby: Lobby,
  opening: Omit<Extract<Move, { type: "open" }>, "type">,
): Promise<void> {
  const table = await lobby.tables.start(adapter);
  const choices = choicesAt(table);
  const view = table.state && adapter.rules.view(table.state, TABLE_SEAT);
  const picked =
    view && pickInvolved({ view, seat: TABLE_SEAT, choice: (name) => choices.get(name), draft: () => "" });
  await openOracle(lobby, { ...opening, characters: picked?.ids });
}
