import type { Suit } from "../../../rules/cartomancy/cards.ts";
import type { Manoeuvre } from "../../../rules/cartomancy/fight/fight.ts";
import { power } from "./entry.ts";

export const ARTS = (
  [
    ["Karate", "red", "Straight lines, and one blow that settles it."],
    ["Ju-jitsu", "red", "Locks and throws that borrow the other's weight."],
    ["Savate", "red", "Dockside kicks in good shoes."],
    ["Fencing", "red", "Distance, timing and a yard of steel."],
    ["Gun-fu", "red", "Two pistols, and no wasted step."],
    ["Tai chi", "black", "Give way, and let them fall over it."],
  ] as const
).map(([name, colour, notes]) => power(name, { kind: "art", colour, notes }));

/** A name, what it does, and what the table carries out, where it can. Each costs one point as it stands. */
const BY_SUIT: Record<Suit, [string, string, Manoeuvre?][]> = {
  hearts: [
    ["Two Birds", "The same blow finds a second foe.", "hit"],
    ["Signature", "Leaves a mark that never fades."],
    ["Dry Twig", "Snaps a bone.", "strike"],
    ["Dead Arm", "A limb hangs useless for a while.", "disarm"],
    ["Broken Fang", "Shatters a weapon.", "disarm"],
    ["Windmill", "Sends a weapon spinning out of reach.", "disarm"],
    ["Cracked Shell", "Ruins a piece of armour."],
    ["Unbarred Gate", "Goes straight through a wall."],
    ["Mason's Grief", "Splits brick or board."],
    ["Skittles", "One foe is hurled into the rest.", "stun"],
    ["Iron Knot", "A hold that nobody slips.", "pin"],
    ["Falling Leaf", "Lands unhurt from a drop."],
    ["Bending Reed", "Moves with a blow, and takes the sting from it."],
    ["Open Hand", "Whatever the foe holds hits the floor.", "disarm"],
  ],
  spades: [
    ["Owl's Wing", "A blow that makes no sound.", "hit"],
    ["Cold Lesson", "Shows the foe how this will end.", "daunt"],
    ["Temple Bell", "Leaves the foe reeling.", "stun"],
    ["Ebb Tide", "Drives the foe back."],
    ["Lights Out", "Puts the foe briefly to sleep.", "stun"],
    ["Low Branch", "Hooks an ankle.", "stun"],
    ["Felled Oak", "Lays the foe flat.", "stun"],
    ["Tilted Deck", "Steals the foe's footing."],
    ["Teacup", "Anything at hand becomes a weapon.", "strike"],
    ["Bat's Ear", "Fights on without sight."],
    ["Bound Tiger", "Fights on with both hands tied."],
  ],
  clubs: [
    ["Statue Touch", "A fingertip locks every muscle.", "pin"],
    ["Hush", "The foe cannot cry out."],
    ["Crushed Reed", "A chop that wrecks the throat.", "strike"],
    ["Ink Cloud", "The foe sees nothing for a moment.", "stun"],
    ["Thunderclap", "Both palms on the ears, and the foe hears nothing."],
    ["Cat on the Wall", "Bounds from wall to wall, to everyone's wonder."],
    ["Beckoning Hand", "A challenge that chills the blood.", "daunt"],
    ["Peacock", "A flourish for the gallery."],
  ],
  diamonds: [
    ["Plucked Feather", "Twists a weapon from its grip.", "disarm"],
    ["Needle's Eye", "Hits the very spot that was meant."],
    ["Eel Strike", "Attacks while sliding past.", "hit"],
    ["Tiger Leap", "Attacks from the air.", "hit"],
    ["Rising Sun", "Attacks on the way up from the floor.", "hit"],
    ["Jack-in-the-box", "Is back on both feet at once."],
    ["Shed Skin", "Slips out of any hold."],
    ["Sack of Flour", "Throws the foe over a hip.", "stun"],
    ["Rolling Barrel", "Bowls the foe along the floor.", "stun"],
    ["Already Drawn", "The weapon is out before anyone saw it move."],
    ["Borrowed Blade", "Ends up holding the foe's blade.", "disarm"],
    ["Borrowed Iron", "Ends up holding the foe's gun.", "disarm"],
    ["Over the Shoulder", "Reaches the one who hides behind another.", "hit"],
    ["Magpie", "Strikes, and comes away with something.", "hit"],
    ["Cuckoo", "Strikes, and leaves something behind.", "hit"],
    ["Hedgehog", "Rolls clear of an attack."],
    ["Startled Hare", "Springs clear of an attack."],
    ["Half Step", "Is simply not where the blow lands."],
    ["Hooked Guard", "A parry that takes the weapon with it.", "disarm"],
    ["Closed Door", "A parry that stops a blow dead."],
  ],
};

export const KATAS = Object.entries(BY_SUIT).flatMap(([suit, katas]) =>
  katas.map(([name, notes, effect = "" as const]) =>
    power(name, { kind: "kata", suit: suit as Suit, notes, effect }),
  ),
);
