import { templatePath } from "../../../foundry/build.ts";
import { say } from "../../../foundry/text.ts";
import { SLOT_COUNT } from "../../../rules/cartomancy/gear.ts";
import type { State } from "../../../rules/cartomancy/index.ts";
import { MAX_NAME_LENGTH, MAX_STORY_LENGTH } from "../../../rules/cartomancy/moves/schema-parts.ts";
import { heroBudget, heroRefusal, type Hero } from "../../../rules/cartomancy/moves/seats.ts";
import { reasonFor } from "../../../rules/cartomancy/refusals.ts";
import { actionButton, moveButton } from "../../../ui/controls.ts";
import { drawIdea, ideaText } from "../library/ideas.ts";
import { DeskWindow } from "../window/base.ts";
import { optionsOf, type Desk } from "../window/desk.ts";
import { cardImage, cardName, chipCount, t } from "../wording.ts";
import { readHero, STORY_PROMPTS } from "./hero-draft.ts";

function describeIdea({ choice }: Desk, prompt: string): object {
  const card = choice(`idea ${prompt}`);
  const description = t("builder.noIdeaFor", { prompt: t(`builder.prompt.${prompt}`) });
  return {
    button: actionButton("inspire", t("builder.noIdea"), { prompt }, { description }),
    card: card && { image: cardImage(card), name: cardName(card), key: `${prompt}-${card}` },
    text: card && ideaText(prompt, card),
  };
}

function describeTally(desk: Desk, hero: Hero): object {
  const { settings } = desk.view;
  const { budget, spent, slots, efforts, confidence } = heroBudget(hero);
  const name = desk.draft("name").trim();
  const [option] = optionsOf(desk.view, "join");
  const refusal = name ? heroRefusal(hero, settings) : "needsName";
  const reason = option?.reason ?? (refusal && reasonFor(refusal));
  return {
    chips: [
      {
        icon: "quality",
        text: t(settings.groupQualities ? "builder.inTurns" : "builder.budget", { spent, budget }),
      },
      { icon: "efforts", text: chipCount("efforts", efforts) },
      { icon: "confidence", text: chipCount("confidence", confidence) },
      {
        icon: slots > SLOT_COUNT ? "danger" : "gear",
        text: t("sheet.slotsUsed", { used: slots, all: SLOT_COUNT }),
      },
    ],
    hint: reason && say(reason),
    button: {
      ...moveButton({ move: { ...option?.move, text: name, hero }, reason }, t("builder.create"), {
        primary: true,
      }),
      name: "create",
    },
  };
}

/** A whole hero on one page. Only the tally holds what is typed, so typing redraws nothing else. */
export class Builder extends DeskWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["bh-form"],
    position: { width: 1000, height: 630 },
    actions: { inspire: Builder.#onInspire },
  };

  static override PARTS = {
    page: { template: templatePath("games/cartomancy/builder"), scrollable: [""] },
    tally: { template: templatePath("games/cartomancy/form-footer") },
  };

  override get title(): string {
    return t("builder.title");
  }

  protected describe(state: State): Record<string, object> {
    const desk = this.deskOf(state, game.user.id);
    const { hero, ...controls } = readHero(desk);
    const prompts = STORY_PROMPTS.map((prompt) => ({
      field: {
        draft: prompt,
        label: t(`builder.prompt.${prompt}`),
        placeholder: t(`builder.hint.${prompt}`),
        rows: 2,
        maxLength: MAX_STORY_LENGTH,
      },
      idea: describeIdea(desk, prompt),
    }));
    const name = { draft: "name", label: t("desk.heroName"), maxLength: MAX_NAME_LENGTH };
    return {
      page: { ...controls, name, prompts, qualityIdea: describeIdea(desk, "qualities") },
      tally: describeTally(desk, hero),
    };
  }

  protected override onPlayed(): void {
    this.dismiss();
  }

  static async #onInspire(this: Builder, event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.send(event, button, async () => {
      const drawn = await drawIdea(this.table);
      if (drawn.ok) this.choices.set(`idea ${button.dataset.prompt}`, drawn.card);
      return drawn;
    });
    this.refresh();
  }
}
