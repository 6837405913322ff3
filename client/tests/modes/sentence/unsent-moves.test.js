import assert from "node:assert/strict";
import { test } from "node:test";
import { TileLayout } from "../../../web/modes/sentence/tile-layout.js";
import { unsentMoves } from "../../../web/modes/sentence/unsent-moves.js";
import { dealtRound } from "./deal.js";

/** The player lays the first tile, the server never hears of it, and then it sends `again`. */
function resent(again, latest = {}) {
  const room = { latest };
  const round = dealtRound("We swim");
  const layout = new TileLayout(round);
  unsentMoves(room, round, layout);
  Object.assign(layout.tiles[0], { x: 16, y: 16 });
  return [...unsentMoves(room, again, new TileLayout(again))].map(([{ text }, spot]) => [
    text,
    spot,
  ]);
}

test("a move that the server missed is made again", () => {
  assert.deepEqual(resent(dealtRound("We swim")), [["We", { x: 16, y: 16 }]]);
});

test("a finished board stands as the server has it", () => {
  assert.deepEqual(resent(dealtRound("We swim"), { done: {} }), []);
});

test("no move is carried into another round, or a rematch with the same words", () => {
  assert.deepEqual(resent({ ...dealtRound("We swim"), round: 2 }), []);
  const rematch = dealtRound("We swim");
  rematch.tiles[1].x += 40;
  assert.deepEqual(resent(rematch), []);
});
