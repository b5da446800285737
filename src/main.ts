import { boot } from "./boot.ts";
import { cartomancy } from "./games/cartomancy/index.ts";
import { cosaNostra } from "./games/cosa-nostra/index.ts";

boot([cartomancy, cosaNostra]);
