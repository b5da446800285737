import type { CardTable } from "./table.ts";

export const QUIRKS: CardTable = {
 name: "Quirks",
 about: "One card makes a mook or a threat worth remembering. Pick the same card on the foe's sheet, and fights apply it.",
namesQuirks: true,
hearts: { theme: "Tough", entries: ["Built like a safe", "Never where you aim", "Kicks you when you are down", "Works with a partner", "Hide like boot leather", "Wrapped in pelts and scrap", "All muscle", "Its kit is held together with string.", "You smell it before you see it.", "Not a hair on its head.", "A beard down to the belt.", "Shaggy, and caked in grime.", "A head taller than the door"] },
diamonds: { theme: "Dashing", entries: ["Has seen every trick", "Dead eye", "Something up each sleeve", "Quick as a cat", "Money bought the best", "Wears this year's model", "Carries gear that nobody here has seen before.", "Carries antiques, lovingly oiled.", "Every buckle shines.", "It is hard to look away from those eyes.", "Trails expensive cologne.", "Dressed by a very good tailor.", "Fights for an audience"] },
spades: { theme: "Smart", entries: ["Warms to the work", "Fights dirty", "Hard to keep buried", "Feints first", "An old campaigner", "Armour of its own invention", "Wears keepsakes cut from the last lot.", "Has not washed off the blood.", "Is plainly enjoying this.", "Promises things that no sane mind would think of.", "A voice like gravel in a drum.", "Never stops shouting.", "No thought for its own skin"] },
clubs: { theme: "Scary", entries: ["Something on the blade", "Hurts to touch", "Wired to blow", "Burns like lye", "Dressed for this very job", "Plated in gold", "An empty socket where one eye was.", "Wide mouth, wet skin, bulging eyes.", "Inked from scalp to heel.", "More scar than skin.", "Giggles through the whole fight.", "Poses after every blow.", "Has a score to settle with one of you"] },
};
