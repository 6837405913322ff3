import assert from "node:assert/strict";
import { test } from "node:test";
import { WatchedTiles } from "../../../../web/modes/sentence/watching/watched-tiles.js";

const board = { shape: "wide", width: 1200, height: 600, tile_height: 60 };

function see(watched, spots, held = [], moved = []) {
  const tiles = spots.split(" ").map((spot, id) => [id, ...spot.split(",").map(Number), 100]);
  watched.update({ board, tiles, tray_top: 200, held, moved });
  return watched.sentence.map(({ id }) => id);
}

test("uneven lines read in order, from either side, without the tray", () => {
  const spots = "10,90 200,5 10,25 400,15 10,300";
  assert.deepEqual(see(new WatchedTiles("ltr"), spots), [2, 1, 3, 0]);
  assert.deepEqual(see(new WatchedTiles("rtl"), spots), [3, 1, 2, 0]);
});

test("a tile in the air counts where it lay, until it is dropped", () => {
  const watched = new WatchedTiles("ltr");
  see(watched, "10,10 10,300");
  assert.deepEqual(see(watched, "10,10 20,10", [1]), [0]);
  watched.drop({ tile: 1, path: [[10, 10]], shifted: [{ tile: 0, x: 120, y: 10 }] });
  assert.deepEqual(
    watched.sentence.map(({ id }) => id),
    [1, 0],
  );
});

test("a row built in the tray is the sentence, but not tiles that were dealt side by side", () => {
  const spots = "300,400 412,400 524,400 10,500 122,500 900,300";
  assert.deepEqual(see(new WatchedTiles("ltr"), spots), []);
  assert.deepEqual(see(new WatchedTiles("ltr"), spots, [], [1, 2, 5]), [0, 1, 2]);
  assert.deepEqual(see(new WatchedTiles("ltr"), `${spots} 10,10`, [], [1, 2, 6]), [0, 1, 2]);
});
