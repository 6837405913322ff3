// One level row of tiles: closing up behind a tile that leaves, making room for one that lands.

/**
 * @import { Tile } from "#protocol"
 * @import { TileLayout } from "./tile-layout.js"
 *
 * @typedef {{ tile: Tile, x: number, joined: boolean }} Place A joined tile follows the one before.
 */

export const SNAP = 56; // board units across which tiles attract each other

/**
 * The row as it is without one tile.
 * @param {TileLayout} layout
 * @param {Tile[]} tiles in reading order
 * @param {Tile} lifted
 * @returns {Place[]}
 */
export function rowWithout(layout, tiles, lifted) {
  const row = tiles.map((tile, index) => {
    const before = tiles[index - 1];
    return { tile, x: tile.x, joined: index > 0 && tile.x <= before.x + before.width + layout.gap };
  });
  const index = tiles.indexOf(lifted);
  if (index === -1) return row;
  const [gone] = row.splice(index, 1);
  if (row[index]?.joined) row[index] = { ...gone, tile: row[index].tile };
  return row;
}

/**
 * Puts a tile into the row by where its middle is, next to any tile that is near.
 * @param {Place[]} row
 * @param {TileLayout} layout
 * @param {Tile} tile
 * @param {number} x
 */
export function insertIntoRow(row, layout, tile, x) {
  const middle = x + tile.width / 2;
  const index = row.filter((place) => place.tile.x + place.tile.width / 2 < middle).length;
  const [before, after] = [row[index - 1]?.tile, row[index]?.tile];
  const place = { tile, x, joined: before !== undefined && x < before.x + before.width + SNAP };
  if (after && x + tile.width + SNAP > after.x) {
    place.x = after.x - layout.gap - tile.width;
    row[index].joined = true;
  } else if (x < layout.margin + SNAP) {
    place.x = layout.margin;
  }
  row.splice(index, 0, place);
}

/**
 * Moves the row's tiles apart and within the margins.
 * @param {Place[]} row
 * @param {TileLayout} layout
 * @returns {Place[]} those taken off its end for want of room
 */
export function spreadRow(row, layout) {
  let needed = layout.margin - layout.gap;
  const fitting = row.filter(({ tile }) => {
    needed += layout.gap + tile.width;
    return needed <= layout.lineEnd;
  });
  const overflow = row.splice(fitting.length);

  let free = layout.margin;
  for (const place of row) {
    place.x = place.joined ? free : Math.max(place.x, free);
    free = place.x + place.tile.width + layout.gap;
  }
  let end = layout.lineEnd;
  for (const place of [...row].reverse()) {
    place.x = Math.min(place.x, end - place.tile.width);
    end = place.x - layout.gap;
  }
  return overflow;
}
