import assert from "node:assert/strict";
import { test } from "node:test";
import { tilesOf, withGapToggled, withSeamToggled } from "../../web/decks/spans.js";

// "Du gehst oft heim."
const WORDS = [
  [0, 2],
  [3, 8],
  [9, 12],
  [13, 17],
];

test("a seam joins the tiles on both sides, and parts them again", () => {
  const pairs = [1, 3].reduce((chunks, place) => withSeamToggled(WORDS, chunks, place), []);
  assert.deepEqual(tilesOf(WORDS, pairs), [
    [0, 1],
    [2, 3],
  ]);
  const whole = withSeamToggled(WORDS, pairs, 2);
  assert.deepEqual(whole, [[0, 17]]);
  assert.deepEqual(withSeamToggled(WORDS, whole, 1), [[3, 17]]);
});

test("a tap on a word removes a gap that is only its ending", () => {
  assert.deepEqual(withGapToggled([[6, 8]], WORDS[1]), []);
  assert.deepEqual(withGapToggled([[6, 8]], WORDS[0]), [
    [0, 2],
    [6, 8],
  ]);
});
