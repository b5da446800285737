import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../tools/chromium.ts";
import { startFixture, temporaryFolder } from "./fixture.ts";

const WORLD_WITHOUT_A_MAP = {
  paused: false,
  documents: {
    User: [{ _id: "g".repeat(16), name: "Gamemaster", role: 4 }],
    Actor: [{ _id: "a".repeat(16), name: "Vito", type: "hero", prototypeToken: { name: "Vito" }, items: [] }],
    ...Object.fromEntries(
      ["Folder", "Item", "JournalEntry", "Cards", "ChatMessage"].map((name) => [name, []]),
    ),
  },
};

test("a world saved without a map gains one, which survives a restart in the other generation", async () => {
  const folder = temporaryFolder();
  const browser = await launchChromium();
  onTestFinished(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  writeFileSync(join(folder, "system-world.jsonl"), `${JSON.stringify(WORLD_WITHOUT_A_MAP)}\n`);

  async function visit(generation, run) {
    const practice = await startFixture(folder, { generation });
    try {
      const page = await browser.newPage();
      await page.goto(`${practice.url}/game?user=Gamemaster`);
      await page.locator("body[data-ready]").waitFor();
      return await page.evaluate(run);
    } finally {
      await practice.close();
    }
  }

  await visit(13, async () => {
    const { actor, baseActor } = await fixture.place(game.actors.getName("Vito"));
    await baseActor.toggleStatusEffect("stun");
    await actor.toggleStatusEffect("dead");
    await actor.update({ "system.luck.value": 7 });
  });
  const found = await visit(14, () => {
    const [{ actor }] = canvas.scene.tokens;
    return [
      game.scenes.size,
      [...actor.statuses],
      actor.system.luck.value,
      document.querySelectorAll(".token").length,
    ];
  });
  expect(found).toEqual([1, ["stun", "dead"], 7, 1]);
});
