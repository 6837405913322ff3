import assert from "node:assert/strict";
import { test } from "node:test";
import { insertIntoRow, rowWithout, spreadRow } from "../../../web/modes/sentence/row.js";

const LAYOUT = { margin: 10, gap: 10, lineEnd: 500 };
const tileAt = (x) => ({ x, width: 100 });

function spreadOut(row) {
  assert.deepEqual(spreadRow(row, LAYOUT), []);
  return row.map(({ x }) => x);
}

function afterDropAt(x, ...others) {
  const tile = tileAt(0);
  const row = rowWithout(LAYOUT, others.map(tileAt), tile);
  insertIntoRow(row, LAYOUT, tile, x);
  return { index: row.findIndex((place) => place.tile === tile), xs: spreadOut(row) };
}

test("a row closes up behind a tile that leaves, but a tile that lay apart stays", () => {
  const tiles = [10, 120, 230, 400].map(tileAt);
  assert.deepEqual(spreadOut(rowWithout(LAYOUT, tiles, tiles[1])), [10, 120, 400]);
});

test("a tile snaps to a neighbour on either side, or to the margin", () => {
  assert.deepEqual(afterDropAt(340, 200), { index: 1, xs: [200, 310] });
  assert.deepEqual(afterDropAt(160, 300), { index: 0, xs: [190, 300] });
  assert.deepEqual(afterDropAt(50), { index: 0, xs: [10] });
});

test("a tile that is near nothing stays where it was dropped", () => {
  assert.deepEqual(afterDropAt(300, 10), { index: 1, xs: [10, 300] });
});

test("a tile dropped between two others pushes them apart", () => {
  assert.deepEqual(afterDropAt(60, 10, 120), { index: 1, xs: [10, 120, 230] });
});

test("a tile that bridges a gap draws both sides together", () => {
  assert.deepEqual(afterDropAt(130, 10, 270), { index: 1, xs: [10, 120, 230] });
});

test("a row backs away from the end of its line", () => {
  assert.deepEqual(afterDropAt(450, 380), { index: 1, xs: [290, 400] });
});

test("tiles for which the line has no room are taken off its end", () => {
  const row = [10, 120, 230, 340, 450].map((x) => ({ tile: tileAt(x), x, joined: true }));
  const last = row.at(-1);
  assert.deepEqual(spreadRow(row, LAYOUT), [last]);
  assert.equal(row.length, 4);
});
