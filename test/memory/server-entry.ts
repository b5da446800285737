export { Hub } from "../../practice/server/hub.ts";
export { firstScene } from "../../practice/server/scenes.ts";
export { World } from "../../practice/server/world.ts";
