import assert from "node:assert/strict";
import { test } from "node:test";
import { DragStream } from "../../../web/modes/sentence/drag-stream.js";
import { pass } from "../../fake-browser.js";
import { deal } from "./deal.js";

function streaming(direction) {
  const { layout } = deal("We swim", direction);
  const sent = [];
  const room = { latest: {}, send: (frame) => sent.push(frame) };
  const stream = new DragStream(room, 1, layout);
  const drag = (tile, ...xs) => {
    for (const x of xs) stream.move(tile, { x, y: 0 });
  };
  const paths = () => sent.map(({ path }) => path.map(([x]) => x));
  return { room, stream, sent, drag, paths, tiles: layout.tiles };
}

test("a drag's first point goes at once, and the rest five times a second", () => {
  const { drag, paths, tiles } = streaming();
  drag(tiles[0], 1, 2, 3);
  pass(199);
  assert.deepEqual(paths(), [[1]]);
  pass(1000);
  assert.deepEqual(paths(), [[1], [2, 3]]);
});

test("with nobody following, a frame has one point, until the server asks for more", () => {
  const { room, drag, paths, tiles } = streaming();
  room.latest.stream = { every_ms: 450, whole_path: false };
  drag(tiles[0], 1, 2, 3);
  pass(449);
  assert.deepEqual(paths(), [[1]]);
  pass(1);
  drag(tiles[0], 4, 5);
  room.latest.stream = { every_ms: 200, whole_path: true };
  pass(450);
  drag(tiles[0], 6, 7);
  pass(200);
  assert.deepEqual(paths(), [[1], [3], [4, 5], [6, 7]]);
});

test("a drop goes at once, with the unsent points and the tiles that made room", () => {
  const { stream, sent, drag, tiles } = streaming();
  drag(tiles[0], 1, 2);
  stream.drop(tiles[0], [tiles[1]]);
  pass(1000);
  const path = [
    [2, 0],
    [16, 300],
  ];
  const shifted = [{ tile: 1, x: 516, y: 300 }];
  assert.deepEqual(sent.slice(1), [
    { type: "drag", round: 1, tile: 0, path, held: false, shifted },
  ]);
});

test("two fingers take turns, and send no faster than one", () => {
  const { sent, drag, tiles } = streaming();
  for (let frame = 0; frame < 4; frame++) {
    for (const tile of tiles) drag(tile, frame);
    pass(200);
  }
  assert.deepEqual(
    sent.map(({ tile }) => tile),
    [0, 1, 0, 1, 0],
  );
});

test("of a flood of points, a frame keeps the latest 64", () => {
  const { drag, paths, tiles } = streaming();
  const xs = [...Array(200).keys()];
  drag(tiles[0], ...xs);
  pass(200);
  assert.deepEqual(paths()[1], xs.slice(-64));
});

test("a right-to-left board is reported in the screen's own x", () => {
  const { drag, paths, tiles } = streaming("rtl");
  drag(tiles[0], 16);
  assert.deepEqual(paths(), [[1000 - 16 - tiles[0].width]]);
});

test("forgotten points are never sent", () => {
  const { stream, drag, paths, tiles } = streaming();
  drag(tiles[0], 1, 2);
  stream.forget();
  pass(1000);
  assert.deepEqual(paths(), [[1]]);
});
