import { boot } from "./boot.ts";
import { cartomancy } from "./games/cartomancy/index.ts";
import { mafiaMania } from "./games/mafia-mania/index.ts";

boot([cartomancy, mafiaMania]);
