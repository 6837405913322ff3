import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeDraft } from "../../web/decks/merge-draft.js";

const cells = (line) => line.split("|");
const OPENED = ["en|de", "I swim|Ich schwimme", "I run|Ich laufe"];

/** `mine` follows the opened rows, with null for one that was deleted. A clash comes back with "!". */
function merge([header, ...mine], theirs) {
  const rows = mine
    .map((line, at) => line && { cells: cells(line), from: at < 2 ? at : undefined })
    .filter(Boolean);
  const result = mergeDraft({ header: cells(header), rows }, OPENED.map(cells), theirs.map(cells));
  const lines = result.rows.map((row) => row.cells.join("|") + (row.clash ? "!" : ""));
  return [result.header.join("|"), ...lines];
}

test("changes to different cells of a row both stay", () => {
  assert.deepEqual(
    merge(OPENED.with(1, "I swam|Ich schwimme"), OPENED.with(1, "I swim|Ich schwamm")),
    OPENED.with(1, "I swam|Ich schwamm"),
  );
});

test("changes to the same cell are both kept, and marked", () => {
  assert.deepEqual(merge(OPENED.with(2, "I run|Ich renne"), OPENED.with(2, "I run|Ich jogge")), [
    ...OPENED.slice(0, 2),
    "I run|Ich jogge!",
    "I run|Ich renne!",
  ]);
});

test("the same change on both sides is no clash", () => {
  const both = OPENED.with(2, "I run|Ich renne");
  assert.deepEqual(merge(both, both), both);
});

test("rows added and deleted on either side stay so", () => {
  const mine = [...OPENED.with(1, null), "I sing|Ich singe"];
  const theirs = [...OPENED.slice(0, 2), "I read|Ich lese"];
  assert.deepEqual(merge(mine, theirs), ["en|de", "I read|Ich lese", "I sing|Ich singe"]);
});

test("a row that one side deleted and the other changed is kept, and marked", () => {
  const changed = OPENED.with(2, "I run|Ich renne");
  const marked = OPENED.with(2, "I run|Ich renne!");
  assert.deepEqual(merge(OPENED.with(2, null), changed), marked);
  assert.deepEqual(merge(changed, OPENED.slice(0, 2)), marked);
});

test("a language added on both sides is one column", () => {
  const mine = ["en|de|[fr]", "I swim|Ich schwimme|Je nage", "I run|Ich laufe|"];
  const theirs = ["en|de|fr", "I swim|Ich schwimme|", "I run|Ich laufe|Je cours"];
  assert.deepEqual(merge(mine, theirs), theirs.with(1, "I swim|Ich schwimme|Je nage"));
});
