import { templatePath } from "../../foundry/build.ts";
import { catalogueOf } from "../../rules/mafia-mania/catalogue.ts";
import type { Event, State } from "../../rules/mafia-mania/index.ts";
import { loadPartials } from "../../ui/partials.ts";
import type { Names } from "./card-face.ts";
import { narrate } from "./narrate.ts";

/** One turn's chat card, as far as the turn has come. */
export async function renderTurn(events: Event[], seatName: Names, state: State): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath("games/mafia-mania/post"), {
    lines: narrate(events, catalogueOf(state).cards, seatName),
    isLast: events.some(({ type }) => type === "won"),
  });
}
