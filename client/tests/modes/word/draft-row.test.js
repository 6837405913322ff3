import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../../web/modes/word/draft-row.js";

const LATIN = "abcdefghijklmnopqrstuvwxyz";

function typed(text, ownLetters = "") {
  const draft = new Draft(5, LATIN + ownLetters);
  draft.type(text);
  return draft;
}

for (const [text, ownLetters, word] of [
  ["HOUSES", "", "house"],
  ["h0-u!s", "", "hus"],
  ["GRÜẞE", "äöüß", "grüße"],
  ["gru\u0308ße", "äöüß", "grüße"],
  ["Añadí", "ñ", "añadi"],
  ["cœur", "", "coeur"],
  ["ｈｏｕｓｅ", "", "house"],
]) {
  test(`typing ${text} gives ${word}`, () => assert.equal(typed(text, ownLetters).word, word));
}

test("an accent that arrives after its letter joins it", () => {
  const draft = typed("gru", "ü");
  draft.type("\u0308");
  assert.deepEqual(draft.cells, ["g", "r", "ü", "", ""]);
});

test("letters typed past the end fill the gaps, and erasing opens them again", () => {
  const draft = typed("h ?se");
  assert.equal(draft.firstGap, 1);
  draft.type("ou");
  assert.deepEqual([draft.word, draft.firstGap], ["house", -1]);
  draft.erase();
  assert.equal(draft.word, "ho_se");
});

test("a selected cell is typed over", () => {
  const draft = typed("house");
  draft.select(2);
  draft.type("r");
  assert.equal(draft.word, "horse");
});

test("erasing takes the selected letter, and then those before it", () => {
  const draft = typed("house");
  draft.select(1);
  for (let presses = 0; presses < 3; presses++) draft.erase();
  assert.deepEqual([draft.cells, draft.cursor], [["", "", "u", "s", "e"], 0]);
});
