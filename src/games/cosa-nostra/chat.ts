import { templatePath } from "../../foundry/build.ts";
import type { Event } from "../../rules/cosa-nostra/index.ts";
import { standingOf } from "../../rules/cosa-nostra/struggle.ts";
import { loadPartials } from "../../ui/partials.ts";
import { cardName } from "../../ui/playing-cards.ts";
import { betNote, type Note } from "./describe-cards.ts";
import { asideNote, describeScene, incidentNote, testNote, type ToldScene } from "./describe-scene.ts";
import { t, type SeatName } from "./wording.ts";

type Section = { title: string; text: string } | { note: Note } | { scene: ToldScene };

function plain(text: string, label = ""): Section {
  return { note: { label, text } };
}

/** A Law prompt is posted only when its scene closes, so that one which is veiled never reaches the chat. */
function sectionOf(event: Event, nameOf: SeatName): Section | [] {
  switch (event.type) {
    case "turnBegan":
      return { title: t(`chapter.${event.turn}`), text: t(`chapterRule.${event.turn}`) };
    case "reborn":
      return { title: t("chapter.rebirth"), text: t("chapterRule.rebirth") };
    case "told":
      return { scene: describeScene({ scene: event.scene, before: null, after: event.values }, nameOf) };
    case "rolled":
      return { note: { ...testNote(event.test), label: nameOf(event.narrator) } };
    case "bet": {
      const { outcome, card } = event.bet;
      if (!outcome) return plain(t("chat.waits", { card: cardName(card) }), t("deck.bet"));
      return {
        note: betNote(event.bet, { turn: outcome.scaledBy === "punished" ? "fall" : outcome.scaledBy }),
      };
    }
    case "played":
      return plain(t(`chat.played.${event.deck}`, { name: nameOf(event.seat), card: cardName(event.card) }));
    case "betrayed":
    case "murdered": {
      const { seats, cards } = event.struggle;
      const { donTotal, traitorTotal } = standingOf(cards);
      const words = { don: nameOf(seats.don), traitor: nameOf(seats.traitor), donTotal, traitorTotal };
      const key = event.type === "betrayed" ? "chat.betrayed" : `chat.murdered.${event.side}`;
      return plain(t(key, words), t("struggle.label"));
    }
    case "skipped":
      return plain(t("chat.skipped", { name: nameOf(event.seat) }));
    case "struggled":
    case "keywordLost":
    case "overruled":
      return { note: incidentNote(event, nameOf) };
    case "passed":
    case "disbanded":
    case "ended":
      return { note: asideNote(event, nameOf) };
    default:
      return [];
  }
}

export async function renderPost(events: Event[], nameOf: SeatName): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath("games/cosa-nostra/post"), {
    sections: events.flatMap((event) => sectionOf(event, nameOf)),
    hasEntrance: events.some(({ type }) => type === "turnBegan" || type === "ended"),
  });
}
