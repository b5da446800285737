import { describe, expect, it } from "vitest";
import { artFiles } from "../../tools/art/index.ts";

const SUITS = ["S", "H", "D", "C"];
const COUNTED_RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
const FACES = [...COUNTED_RANKS, "J", "Q", "K"].flatMap((rank) => SUITS.map((suit) => rank + suit));
const JOKERS = ["JK1", "JK2"];
const ICONS = `hearts diamonds spades clubs special hand triumph success failure danger safe lock efforts
  confidence wound undo settings quality risk wild effect backfire sheet overrule remove waiting gear
  corner`.split(/\s+/);

const files = artFiles();
const svgPaths = [...files.keys()].filter((path) => path.endsWith(".svg"));

function text(path: string): string {
  const content = files.get(path);
  if (typeof content !== "string") throw new Error(`${path} is not a text file of the art.`);
  return content;
}

const card = (name: string) => text(`assets/cards/${name}.svg`);

describe("cards", () => {
  it("has 54 distinct faces and a back, all 250 by 350 and small", () => {
    const cards = [...FACES, ...JOKERS, "back"].map(card);
    expect(new Set(cards).size).toBe(55);
    expect(svgPaths.filter((path) => path.startsWith("assets/cards/"))).toHaveLength(55);
    for (const svg of cards) {
      expect(svg).toContain('width="250" height="350" viewBox="0 0 250 350"');
      expect(svg.length).toBeLessThan(12_000);
    }
  });

  it.each(COUNTED_RANKS)("shows as many pips as the rank on each %s", (rank) => {
    for (const suit of SUITS) {
      const pips = /<g class="pips">(.*?)<\/g>/.exec(card(rank + suit))![1]!.match(/<use [^>]*>/g)!;
      expect(pips).toHaveLength(COUNTED_RANKS.indexOf(rank) + 1);
      expect(new Set(pips).size).toBe(pips.length);
    }
  });

  it.each(JOKERS)("prints %s in neither red nor black", (joker) => {
    for (const ace of ["AS", "AH"]) {
      const ink = /<g class="pips">.*?fill="(#\w+)"/.exec(card(ace))![1]!;
      expect(card(joker)).not.toContain(ink);
    }
  });
});

describe("every SVG", () => {
  it("has a pixel size that matches its viewBox", () => {
    for (const path of svgPaths) {
      expect(text(path), path).toMatch(/^<svg [^>]*width="(\d+)" height="(\d+)" viewBox="0 0 \1 \2"/);
    }
  });

  it("has no text elements and no broken numbers", () => {
    for (const path of svgPaths) expect(text(path), path).not.toMatch(/<text|NaN|Infinity|undefined/);
  });

  it("defines each id it refers to exactly once", () => {
    for (const path of svgPaths) {
      for (const [, id] of text(path).matchAll(/(?:href="|url\()#(\w+)/g)) {
        expect(text(path).split(` id="${id}"`), `${path} #${id}`).toHaveLength(2);
      }
    }
  });
});

describe("the other files", () => {
  it("has a distinct, black picture for each icon", () => {
    const icons = ICONS.map((name) => text(`assets/icons/${name}.svg`));
    expect(new Set(icons).size).toBe(ICONS.length);
    for (const svg of icons) expect(svg).not.toMatch(/(fill|stroke)="(?!none"|#000")/);
  });

  it.each(["im-fell-english-400", "limelight-400", "source-sans-3-400", "source-sans-3-700"])(
    "ships %s with its licence and credit",
    (font) => {
      const bytes = files.get(`assets/fonts/${font}.woff2`) as Uint8Array;
      expect(String.fromCharCode(...bytes.subarray(0, 4))).toBe("wOF2");
      const licence = `fonts/${font.replace(/-\d+$/, "")}.LICENSE.txt`;
      expect(text(`assets/${licence}`)).toContain("SIL Open Font License");
      expect(text("assets/CREDITS.txt")).toContain(licence);
    },
  );

  it("credits game-icons", () => {
    expect(text("assets/CREDITS.txt")).toMatch(/game-icons\.net.*CC BY 3\.0[^]*- gavel/);
  });

  it("comes out the same every time", () => {
    expect(artFiles()).toEqual(files);
  });
});
