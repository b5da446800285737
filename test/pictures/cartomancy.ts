export async function cartomancyPictures(night, save) {
  const [gm, ada, bruno, cleo] = await night.seatParty(["Ada", "Bruno", "Cleo"]);
  await gm.window.getByLabel("Danger", { exact: true }).fill("6");
  await save(gm, "bidding");
  await gm.stack("4S", "3D", "QH", "9C");
  await gm.press(/^Announce 2 hearts/);
  await gm.press("Draw the Fate");
  await ada.press("Improve: Behaviour");
  await ada.press("Draw");
  await ada.press("Keep my result");
  await cleo.press("Improve: Streetwise");
  await cleo.press("Ask the GM");
  await gm.press("Nod to Cleo");
  await bruno.sees("Nine of clubs");
  await bruno.press("Improve: Risk");
  await bruno.sees("Chance of a fumble");
  await save(bruno, "oracle");

  await gm.press("Close the oracle");
  await gm.press("Clear chat log", gm.page);
  await gm.press("Yes", gm.page);
  await gm.page.evaluate(async () => {
    const terrorTable = [
      { low: 1, high: 5, text: "a look that turns the blood to ice", condition: "stunned", rounds: 1 },
    ];
    const thug = await Actor.create({ name: "Thug", type: "foe", system: { valor: 3, efforts: { max: 2 } } });
    const system = { class: "terror", level: 6, valor: 1, damage: 2, efforts: { max: 6 }, terrorTable };
    const boss = await Actor.create({ name: "The Undertaker", type: "foe", system });
    const sides = [game.actors.filter(({ type }) => type === "character"), [thug, thug, boss]];
    for (const [column, actors] of sides.entries()) {
      for (const [row, actor] of actors.entries()) {
        const token = await actor.getTokenDocument({ x: 600 + 200 * column, y: 600 + 100 * row });
        await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
      }
    }
  });
  await gm.press("Close Window");
  for (const at of [3, 4, 5]) await gm.tokens.nth(at).click({ modifiers: ["Shift"] });
  await gm.press("Fight", gm.page.locator("#scene-controls"));
  await gm.stack("3S", "5C", "KH", "8D");
  for (const step of ["Round 1: 2 hearts", "Draw the Fate"]) await gm.press(step);
  for (const [player, card] of [
    [ada, "King of hearts"],
    [cleo, "Eight of diamonds"],
  ]) {
    await player.press("Improve: Behaviour");
    await player.press("Draw");
    await gm.sees(card);
  }
  await gm.press("Close the oracle");
  await gm.sees("Danger 6", gm.chat.last());
  await gm.sees("is out of the fight");
  await save(gm, "fight");
}
