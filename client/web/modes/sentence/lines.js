// The sentence on the ruled lines. They are too far apart for the checker to read across them, and
// tiles on them never overlap, so the order that it grades is the order that the player sees.

import { insert, spread, without } from "./row.js";

/**
 * @import { Spot, Tile } from "#protocol"
 * @import { Place } from "./row.js"
 * @import { Plan, Table } from "./table.js"
 */

const WIDEST_GAP = 80; // the checker always reads across a narrower one

/**
 * The sentence once a tile has been dropped on the lines or, without a spot, dragged off them.
 * @param {Table} table
 * @param {Tile} tile
 * @param {Spot} [spot]
 * @returns {Plan}
 */
export function rearrange(table, tile, spot) {
  const sentence = table.sentence;
  const lines = Array.from({ length: table.lineCount }, (_, line) => {
    const tiles = sentence.filter((other) => table.lineAt(other) === line);
    return without(table, tiles, tile);
  });
  if (spot) insert(lines[Math.min(table.lineAt(spot), lines.length - 1)], table, tile, spot.x);
  const order = lines.flat().map((place) => place.tile);

  const plan = new Map();
  /** @type {Place[]} */
  let overflow = [];
  for (const [line, places] of lines.entries()) {
    const row = [...overflow.map((place) => ({ ...place, joined: true })), ...places];
    overflow = spread(row, table);
    for (const { tile, x } of row) plan.set(tile, { x, y: table.topOf(line) });
  }
  return overflow.length ? table.tidy(order) : plan;
}

/**
 * Draws scattered pieces together, since the checker takes only an unbroken sentence.
 * @param {Table} table
 * @param {Plan} plan of the whole sentence, in reading order
 */
export function unbroken(table, plan) {
  const laid = [...plan].map(([tile, { x, y }]) => ({ x, y, end: x + tile.width }));
  const runsOn = laid.slice(1).every(({ x, y }, index) => {
    const before = laid[index];
    if (y === before.y) return x - before.end < WIDEST_GAP;
    return y - before.y === table.pitch && x < before.end;
  });
  return runsOn ? plan : table.tidy([...plan.keys()]);
}
