import assert from "node:assert/strict";
import { test } from "node:test";
import { typeSizes } from "../../../web/modes/sentence/type-size.js";

const HEIGHT = 50;
const SHORT = { ems: 2, width: 70 };

test("one long word does not shrink the others", () => {
  assert.deepEqual(typeSizes([SHORT, { ems: 15.25, width: 288 }, SHORT], HEIGHT), [25, 18, 25]);
});

test("a word gives up its padding to stay legible, but never leaves its tile", () => {
  const [, snug, cramped] = typeSizes(
    [SHORT, { ems: 5, width: 88 }, { ems: 10, width: 126 }],
    HEIGHT,
  );
  assert.deepEqual([snug, cramped], [16, 12]);
});
