import { boot } from "./boot.ts";
import { cartomancy } from "./games/cartomancy/index.ts";

boot([cartomancy]);
