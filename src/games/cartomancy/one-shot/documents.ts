import { flagsOf } from "../../../foundry/documents.ts";

/** Each document of the one-shot has the flag `oneShot`, which names the part that it plays. */
export function playing(part: string): (document: object) => boolean {
  return (document) => flagsOf(document).oneShot === part;
}

export function findActor(id: string): Actor.Stored | undefined {
  return game.actors.find(playing(id));
}

export function findScene(): Scene.Stored | undefined {
  return game.scenes.find(playing("map"));
}

/** The journal entry is written last, so a set-up that broke off is taken up again. */
export function isSetUp(): boolean {
  return game.journal.some(playing("story"));
}
