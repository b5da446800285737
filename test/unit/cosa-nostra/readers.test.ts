import { expect, test } from "vitest";
import { cosaNostra } from "../../../src/rules/index.ts";
import { frozen } from "../../support/chance.ts";
import examples from "./examples.json";

test.each(examples)("$fn: $name", ({ fn, input, expect: expected }) => {
  const call = () => cosaNostra[fn](frozen(input));
  if (expected.throws) return expect(call).toThrow(fn);
  const close = Object.entries(expected).map(([key, value]) => [
    key,
    typeof value === "number" ? expect.closeTo(value, 9) : value,
  ]);
  expect(call()).toMatchObject(Object.fromEntries(close));
});
