import { sayList } from "../../../foundry/text.ts";
import { moveButton } from "../../../ui/controls.ts";
import { actorOf, portraitOf } from "../characters.ts";
import { CharacterData } from "../data/character.ts";
import { optionsOf, type Desk } from "../window/desk.ts";
import { t } from "../wording.ts";

/** The heroes that this player could take. No view names a character without a player, so its Actor is read. */
export function describeReadyHeroes({ view, seat }: Desk): object[] {
  return optionsOf(view, "adopt").flatMap((option) => {
    const { character } = option.move;
    const actor = actorOf(character);
    if (!actor || !(actor.system instanceof CharacterData)) return [];
    const { concept, qualities } = actor.system;
    const description = t("oneShot.takeHero", { name: actor.name });
    return {
      ...{ name: actor.name, portrait: portraitOf(character), concept },
      qualities: sayList(qualities.map(({ name }) => name)),
      button: moveButton(option, t("oneShot.take"), { seat, description }),
    };
  });
}
