import { PACKAGE_ID, subType } from "../../foundry/build.ts";
import type { Event, Move, State, View } from "../../rules/cartomancy/index.ts";
import type { GamePackage } from "../../ui/game-package.ts";
import { addPartials } from "../../ui/partials.ts";
import { adapter } from "./adapter.ts";
import { listenForCommand } from "./command.ts";
import { CharacterData } from "./data/character.ts";
import { GearData } from "./data/gear.ts";
import { QualityData } from "./data/quality.ts";
import { guardMarkers } from "./marker-lock.ts";
import { CharacterSheet } from "./sheets/character-sheet.ts";
import { CartomancyItemSheet } from "./sheets/item-sheet.ts";
import { CartomancyWindow } from "./window/window.ts";
import { cardImage } from "./wording.ts";

const PARTIALS = [
  "fate",
  "hand",
  "line",
  "call",
  "call-answer",
  "chips",
  "player-desk",
  "gm-desk",
  "composer",
  "gear",
];

function registerDocuments(): void {
  const [character, quality, gear] = [subType("character"), subType("quality"), subType("gear")];
  CONFIG.Actor.dataModels[character] = CharacterData;
  CONFIG.Item.dataModels[quality] = QualityData;
  CONFIG.Item.dataModels[gear] = GearData;

  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "BLACKHAND.cartomancy.title" };
  DocumentSheetConfig.registerSheet(Actor, PACKAGE_ID, CharacterSheet, { ...sheet, types: [character] });
  DocumentSheetConfig.registerSheet(Item, PACKAGE_ID, CartomancyItemSheet, {
    ...sheet,
    types: [quality, gear],
  });
}

export const cartomancy: GamePackage<State, Move, Event, View> = {
  adapter,
  cover: ["AS", "QH", "JK1"].map(cardImage),
  register(lobby) {
    addPartials(PARTIALS.map((name) => `games/cartomancy/${name}`));
    registerDocuments();
    CharacterSheet.follow(lobby.tables);
    guardMarkers(lobby.tables);
    listenForCommand(lobby);
  },
  createWindow: (table) => new CartomancyWindow(table),
  happenings: ({ oracles, call }) => [...oracles, ...(call ? [call] : [])].map(({ id }) => String(id)),
};
