import { boot } from "./boot.ts";
import { cartomancy } from "./games/cartomancy/index.ts";
import { cosaNostra } from "./games/cosa-nostra/index.ts";
import { mafiaMania } from "./games/mafia-mania/index.ts";

boot([cartomancy, cosaNostra, mafiaMania]);
