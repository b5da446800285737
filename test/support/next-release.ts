// The entry of a test build: the package a release later, with one more migration of a state and of a data model.
import { adapter } from "../../src/games/cartomancy/adapter.ts";
import { CharacterData } from "../../src/games/cartomancy/data/character.ts";
import "../../src/main.ts";

const state = ({ settings, ...rest }) => ({
  ...rest,
  settings: { ...settings, specialSuit: `${settings.specialSuit}migrated` },
});
adapter.stateFormat += 1;
adapter.migrations = [...(adapter.migrations ?? []), { state }];
CharacterData.migrations = [...(CharacterData.migrations ?? []), (source) => (source.notes ||= "migrated")];
