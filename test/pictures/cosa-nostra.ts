import { foundFamily, pen, rig } from "../support/family-night.ts";

export async function familyPicture(night, save) {
  const host = await night.join("Gamemaster");
  const [ada, ben] = [await night.join("Player 1"), await night.join("Player 2")];
  await foundFamily(host, [ada, ben, host]);
  await ada.macro("play", { type: "rename", field: "name", text: "The Marchettis" });
  await ada.macro("play", { type: "rename", field: "city", text: "Chicago" });
  await ada.press("Narrate");
  await pen(ada).fill(
    "Midnight at Pier 9. The gin comes ashore under a load of olive oil, and Big Sal counts every crate twice.",
  );
  await ada.press("Add to the scene");
  await rig(host, 3, "law-AD", "bet-5D", "bet-KS", "law-4H");
  await ada.press(/^Business:/);
  await ada.press("Bet");
  await ben.press("Betray");
  await ben.press("Yes, betray");
  await ben.press("Stand");
  await ada.button(/^Play the Bet card/).waitFor();
  await pen(ada).fill("By morning the money is counted too. By noon nobody can find the man who counted it.");
  await save(ada, "cosa-nostra");
}
