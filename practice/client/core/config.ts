import { OWNERSHIP, ROLES } from "../../common/documents.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import { setup } from "./setup.ts";
import { strict } from "./strict.ts";

type Models = Record<string, typeof TypeDataModel | undefined>;

const actorModels: Models = {};
const itemModels: Models = {};
const dead = { id: "dead", name: "Dead", img: "icons/svg/mystery-man.svg" };

export const CONFIG = strict("CONFIG", {
  // `dataModels` has no setter: replacing the map would discard other packages' models.
  Actor: strict("CONFIG.Actor", {
    get dataModels(): Models {
      return actorModels;
    },
    trackableAttributes: {},
  }),
  Item: strict("CONFIG.Item", {
    get dataModels(): Models {
      return itemModels;
    },
  }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  statusEffects: setup.hostile.keyedStatusEffects ? { dead } : [dead],
});

export const CONST = strict("CONST", {
  DOCUMENT_OWNERSHIP_LEVELS: Object.freeze(OWNERSHIP),
  USER_ROLES: Object.freeze(ROLES),
  CARD_DRAW_MODES: Object.freeze({ FIRST: 0, TOP: 0, LAST: 1, BOTTOM: 1, RANDOM: 2 }),
});
