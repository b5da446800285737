import type { Card } from "./cards.ts";

/** The rulebook lists no cards, so these are Black Hand's own design. Stored games count them by position. */
export const STANDARD_SET: readonly Card[] = [
{id: "pickpocketing", name: "Pickpocketing", kind: "sabotage", colour: "red", copies: 5, cost: 2, rolls: [3], trigger: "own", effect: {type: "take", amount: 2, from: "each"}},
{id: "burglary", name: "Burglary", kind: "sabotage", colour: "red", copies: 5, cost: 2, rolls: [5], trigger: "own", effect: {type: "take", amount: 6, from: "chosen"}},
{id: "drive-by", name: "Drive-by", kind: "sabotage", colour: "red", copies: 5, cost: 2, rolls: [4, 7], trigger: "own", effect: {type: "take", amount: 1, from: "each", per: "payerLandmarks"}},
{id: "protection-racket", name: "Protection Racket", kind: "sabotage", colour: "red", copies: 5, cost: 3, rolls: [7, 8], trigger: "own", effect: {type: "take", amount: 2, from: "each"}},
{id: "truck-hijacking", name: "Truck Hijacking", kind: "sabotage", colour: "red", copies: 5, cost: 2, rolls: [9, 10], trigger: "own", effect: {type: "take", amount: 7, from: "richest"}},
{id: "bar", name: "Bar", kind: "front", colour: "blue", copies: 7, cost: 2, rolls: [1], trigger: "any", effect: {type: "gain", amount: 1}, pair: "bootlegging", starter: true},
{id: "nail-salon", name: "Nail Salon", kind: "front", colour: "blue", copies: 4, cost: 2, rolls: [2], trigger: "any", effect: {type: "gain", amount: 1}, pair: "drug-dealing"},
{id: "laundromat", name: "Laundromat", kind: "front", colour: "blue", copies: 4, cost: 2, rolls: [4], trigger: "any", effect: {type: "gain", amount: 1}, pair: "money-laundering"},
{id: "restaurant", name: "Restaurant", kind: "front", colour: "blue", copies: 4, cost: 4, rolls: [6], trigger: "any", effect: {type: "gain", amount: 1}, pair: "bookmaking"},
{id: "nightclub", name: "Nightclub", kind: "front", colour: "blue", copies: 3, cost: 3, rolls: [8], trigger: "any", effect: {type: "gain", amount: 5}, pair: "counterfeiting"},
{id: "casino", name: "Casino", kind: "front", colour: "blue", copies: 3, cost: 3, rolls: [9, 10], trigger: "any", effect: {type: "gain", amount: 4}, pair: "rigged-tables"},
{id: "bootlegging", name: "Bootlegging", kind: "launderer", colour: "green", copies: 7, cost: 1, rolls: [2, 3], trigger: "own", effect: {type: "gain", amount: 1}, pair: "bar"},
{id: "money-laundering", name: "Money Laundering", kind: "launderer", colour: "green", copies: 4, cost: 3, rolls: [4], trigger: "own", effect: {type: "gain", amount: 2, per: "pair"}, pair: "laundromat"},
{id: "bookmaking", name: "Bookmaking", kind: "launderer", colour: "green", copies: 4, cost: 4, rolls: [6], trigger: "own", effect: {type: "gain", amount: 4, per: "pair"}, pair: "restaurant"},
{id: "drug-dealing", name: "Drug Dealing", kind: "launderer", colour: "green", copies: 4, cost: 3, rolls: [7], trigger: "own", effect: {type: "gain", amount: 6, per: "pair"}, pair: "nail-salon"},
{id: "counterfeiting", name: "Counterfeiting", kind: "launderer", colour: "green", copies: 3, cost: 3, rolls: [8, 9], trigger: "own", effect: {type: "gain", amount: 6, per: "pair"}, pair: "nightclub"},
{id: "rigged-tables", name: "Rigged Tables", kind: "launderer", colour: "green", copies: 3, cost: 3, rolls: [10, 11, 12], trigger: "own", effect: {type: "gain", amount: 7, per: "pair"}, pair: "casino"},
{id: "loan-shark", name: "Loan Shark", kind: "special", colour: "purple", copies: 5, cost: 4, rolls: [5, 9], trigger: "others", effect: {type: "take", amount: 2, from: "roller"}, limit: 1},
{id: "tribute", name: "Tribute", kind: "special", colour: "purple", copies: 5, cost: 4, rolls: [6, 7], trigger: "own", effect: {type: "gain", amount: 3, per: "landmarks"}, limit: 1},
{id: "hostile-takeover", name: "Hostile Takeover", kind: "special", colour: "purple", copies: 5, cost: 3, rolls: [7, 8], trigger: "own", effect: {type: "swap"}, limit: 1},
{id: "big-heist", name: "Big Heist", kind: "special", colour: "purple", copies: 5, cost: 6, rolls: [6], trigger: "own", effect: {type: "takeHalf", min: 12}, limit: 1},
{id: "crooked-cop", name: "Crooked Cop", kind: "special", colour: "purple", copies: 5, cost: 7, rolls: [], trigger: "passive", effect: {type: "bribeDiscount", amount: 2}, limit: 1},
{id: "dry-dock", name: "Dry Dock", kind: "landmark", colour: "yellow", copies: 5, cost: 3, tier: 1, power: {type: "twoDice"}},
{id: "warehouse", name: "Warehouse", kind: "landmark", colour: "yellow", copies: 5, cost: 11, tier: 2, power: {type: "bonus", kind: "launderer", amount: 3}},
{id: "armory", name: "Armory", kind: "landmark", colour: "yellow", copies: 5, cost: 14, tier: 3, power: {type: "bonus", kind: "sabotage", amount: 3}},
{id: "racetrack", name: "Racetrack", kind: "landmark", colour: "yellow", copies: 5, cost: 19, tier: 4, power: {type: "reroll"}},
{id: "airport", name: "Airport", kind: "landmark", colour: "yellow", copies: 5, cost: 24, tier: 5, power: {type: "bonus", kind: "front", amount: 3}}
];
