import { packagePath } from "../../../foundry/build.ts";
import { addStatuses } from "../../../foundry/map.ts";
import { BEHAVIOURS, behavioursIn, markerOf } from "../../../rules/cartomancy/character.ts";
import { CONDITIONS } from "../../../rules/cartomancy/conditions.ts";
import { Chore } from "../../../table/chore.ts";
import { reportFailure } from "../../../table/follow-ups.ts";
import type { Tables } from "../../../table/tables.ts";
import { adapter } from "../adapter.ts";
import { CharacterData } from "../data/character.ts";
import { FoeData } from "../data/foe.ts";
import { behaviourName, t } from "../wording.ts";

const BADGES = [...BEHAVIOURS, ...BEHAVIOURS.map((each) => `wounded-${each}`), ...CONDITIONS];

export function badgeImage(badge: string): string {
  return packagePath(`assets/status/${badge}.svg`);
}

function statusId(badge: string): string {
  return `black-hand-${badge}`;
}

function badgesOf({ system }: Actor.Implementation): string[] | null {
  if (!(system instanceof CharacterData || system instanceof FoeData)) return null;
  const conditions = system.conditions.map(({ kind }) => kind);
  if (system instanceof FoeData) return conditions;
  const wounds = behavioursIn(system, "wounded").map((each) => `wounded-${each}`);
  return [markerOf(system) ?? [], wounds, conditions].flat();
}

function actorsOnMaps(): Actor.Implementation[] {
  return [
    ...new Set(
      game.scenes.contents.flatMap((scene) => scene.tokens.contents.flatMap(({ actor }) => actor ?? [])),
    ),
  ];
}

function registerStatuses(): void {
  const names = [
    ...BEHAVIOURS.map((each) => behaviourName(each)),
    ...BEHAVIOURS.map((each) => t("woundTo", { behaviour: behaviourName(each) })),
    ...CONDITIONS.map((kind) => t(`condition.${kind}`)),
  ];
  addStatuses(
    BADGES.map((badge, index) => ({
      id: statusId(badge),
      name: names[index] ?? badge,
      img: badgeImage(badge),
    })),
  );
}

/** Shows behaviours, wounds and conditions on tokens. The sheet is the truth, and one tab keeps the icons to it. */
export function mirrorStatuses(tables: Tables): void {
  const isOurs = (): boolean => tables.runningOf(adapter).some((table) => table.isRefereedHere);
  const mirror = new Chore(async () => {
    for (const actor of isOurs() ? actorsOnMaps() : []) {
      const wanted = badgesOf(actor);
      for (const badge of wanted ? BADGES : []) {
        const active = Boolean(wanted?.includes(badge));
        if (actor.statuses.has(statusId(badge)) === active || !isOurs()) continue;
        await actor.toggleStatusEffect(statusId(badge), {
          active,
          overlay: badge === "dead" || badge === "out",
        });
      }
    }
  }, reportFailure);

  Hooks.once("ready", () => {
    registerStatuses();
    let wasOurs = false;
    tables.onChange(() => {
      if (isOurs() && !wasOurs) void mirror.run();
      wasOurs = isOurs();
    });
    Hooks.on("updateActor", (actor) => void (badgesOf(actor) && mirror.run()));
    Hooks.on("createToken", () => void mirror.run());
  });
}
