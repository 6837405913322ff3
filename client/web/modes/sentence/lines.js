// The sentence on the ruled lines. They are too far apart for the checker to read across them, and
// tiles on them never overlap, so the order that it grades is the order that the player sees.

import { insertIntoRow, rowWithout, spreadRow } from "./row.js";

/**
 * @import { Spot, Tile } from "#protocol"
 * @import { Place } from "./row.js"
 * @import { Plan, TileLayout } from "./tile-layout.js"
 */

const WIDEST_GAP = 80; // the checker always reads across a narrower one

/**
 * The sentence once a tile has been dropped on the lines or, without a spot, dragged off them.
 * @param {TileLayout} layout
 * @param {Tile} tile
 * @param {Spot} [spot]
 * @returns {Plan}
 */
export function rearrange(layout, tile, spot) {
  const sentence = layout.sentence;
  const lines = Array.from({ length: layout.lineCount }, (_, line) => {
    const tiles = sentence.filter((other) => layout.lineAt(other) === line);
    return rowWithout(layout, tiles, tile);
  });
  if (spot)
    insertIntoRow(lines[Math.min(layout.lineAt(spot), lines.length - 1)], layout, tile, spot.x);
  const order = lines.flat().map((place) => place.tile);

  const plan = new Map();
  /** @type {Place[]} */
  let overflow = [];
  for (const [line, places] of lines.entries()) {
    const row = [...overflow.map((place) => ({ ...place, joined: true })), ...places];
    overflow = spreadRow(row, layout);
    for (const { tile, x } of row) plan.set(tile, { x, y: layout.topOf(line) });
  }
  return overflow.length ? layout.tidy(order) : plan;
}

/**
 * Draws scattered pieces together, since the checker takes only an unbroken sentence.
 * @param {TileLayout} layout
 * @param {Plan} plan of the whole sentence, in reading order
 */
export function closeGaps(layout, plan) {
  const laid = [...plan].map(([tile, { x, y }]) => ({ x, y, end: x + tile.width }));
  const runsOn = laid.slice(1).every(({ x, y }, index) => {
    const before = laid[index];
    if (y === before.y) return x - before.end < WIDEST_GAP;
    return y - before.y === layout.pitch && x < before.end;
  });
  return runsOn ? plan : layout.tidy([...plan.keys()]);
}
