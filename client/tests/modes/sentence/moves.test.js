import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { deal } from "./deal.js";

const spotOf = ({ x, y }) => [x, y];

test("taps build the sentence, and a second tap sends a tile back to where it was dealt", () => {
  const { tap, read, tile, moves } = deal("swim to want We");
  const dealt = spotOf(tile("swim"));
  tap("We", "swim", "want", "to");
  assert.equal(read(), "We swim want to");
  tap("swim");
  assert.equal(read(), "We want to");
  assert.deepEqual(spotOf(tile("swim")), dealt);
  assert.ok(!moves.strays.includes(tile("swim")));
});

test("a move is only a plan, so a drag can preview its drop", () => {
  const { moves, layout, tile, tap } = deal("swim to want We");
  tap("We", "to");
  const before = structuredClone(layout.tiles);
  assert.equal(moves.drop(tile("want"), { x: 50, y: 20 }).size, 3);
  assert.deepEqual(layout.tiles, before);
});

test("a tile dropped into the sentence goes in by its middle", () => {
  const { tap, drop, read, tile } = deal("swim to want We");
  tap("We", "to");
  drop("want", tile("to").x - 60, 30);
  assert.equal(read(), "We want to");
});

test("a full line runs over into the next, in order", () => {
  const { tap, drop, read, tile, layout } = deal(
    "unquestionably extraordinary misunderstanding a b",
  );
  tap("unquestionably", "extraordinary", "a");
  drop("misunderstanding", -100, 16);
  assert.equal(read(), "misunderstanding unquestionably extraordinary a");
  assert.equal(layout.lineAt(tile("extraordinary")), 1);
});

test("pieces may lie apart until they could be the answer", () => {
  const { drop, tile } = deal("swim can We");
  drop("We", 16, 16);
  drop("can", 500, 16);
  assert.equal(tile("can").x, 500);
  drop("swim", 16, 176);
  assert.deepEqual(["can", "swim"].map(tile).map(spotOf), [
    [104, 16],
    [212, 16],
  ]);
});

test("reordering by key stops at both ends", () => {
  const { tap, read, tile, moves, carryOut } = deal("a b c");
  tap("a", "b", "c");
  carryOut(moves.reorder(tile("a"), -1));
  carryOut(moves.reorder(tile("c"), 1));
  carryOut(moves.reorder(tile("b"), 1));
  assert.equal(read(), "a c b");
});

test("a tile dropped near where it was dealt goes back exactly", () => {
  const { tap, drop, tile } = deal("swim can We");
  const [x, y] = spotOf(tile("can"));
  tap("can");
  drop("can", x + 10, y + 10);
  assert.deepEqual(spotOf(tile("can")), [x, y]);
});

test("tiles join into a row in the tray too", () => {
  const { drop, tile, read } = deal("swim can We");
  drop("We", 170, 310);
  assert.deepEqual(spotOf(tile("We")), [16 + tile("swim").width + 8, 300]);
  assert.equal(read(), "");
});

test("after any drops and taps, tiles lie on the board and never on one another", () => {
  const words = "Yesterday we unquestionably wanted to learn a song".split(" ");
  const move = fc.record({
    word: fc.constantFrom(...words),
    tapped: fc.boolean(),
    x: fc.integer({ min: -200, max: 1200 }),
    y: fc.integer({ min: -100, max: 800 }),
  });
  const staysTidy = fc.property(fc.array(move, { minLength: 30, maxLength: 40 }), (played) => {
    const { layout, tap, drop } = deal(words.join(" "));
    for (const { word, tapped, x, y } of played) {
      if (tapped) tap(word);
      else drop(word, x, y);
      for (const a of layout.tiles) {
        assert.ok(a.x >= 0 && a.x + a.width <= layout.width, `${a.text} is off the side`);
        assert.ok(a.y >= 0 && a.y + layout.tileHeight <= layout.height, `${a.text} is off the end`);
        const level = layout.tiles.filter((b) => Math.abs(a.y - b.y) < layout.tileHeight);
        const overlapping = level.filter((b) => a.x < b.x + b.width && b.x < a.x + a.width);
        assert.deepEqual(overlapping, [a]);
      }
    }
  });
  fc.assert(staysTidy, { seed: 1, numRuns: 100 });
});

test("a tap puts the tile that help points out in its place, from the tray or the lines", () => {
  const { moves, tile, tap, read } = deal("swim to want We");
  tap("to", "We");
  moves.advice = { tile: tile("We"), place: 1 };
  tap("We");
  moves.advice = { tile: tile("want"), place: 2 };
  tap("want");
  assert.equal(read(), "We want to");
});
