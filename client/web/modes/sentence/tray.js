// Below the lines, tiles lie wherever they are put, but never on one another.

import { insert, SNAP, spread, without } from "./row.js";
import { distance } from "./table.js";

/**
 * @import { Spot, Tile } from "#protocol"
 * @import { Plan, Table } from "./table.js"
 */

const SEARCH_STEP = 8;

/**
 * Joins a tile to whatever it was dropped beside, so that a row can be built in the tray too.
 * @param {Table} table
 * @param {Tile} tile
 * @param {Spot} spot
 * @returns {Plan | undefined} nothing if no tile is near, or there is no room
 */
export function joinRow(table, tile, spot) {
  const tray = table.tray;
  const isNear = (/** @type {Tile} */ other) =>
    other !== tile &&
    Math.abs(other.y - spot.y) < table.tileHeight / 2 &&
    other.x < spot.x + tile.width + SNAP &&
    spot.x < other.x + other.width + SNAP;
  const [neighbour] = tray.filter(isNear).sort((a, b) => distance(a, spot) - distance(b, spot));
  if (!neighbour) return undefined;

  const { y } = neighbour;
  const level = tray.filter((other) => other.y === y);
  const row = without(table, level, tile);
  insert(row, table, tile, spot.x);
  if (spread(row, table).length) return undefined;
  const plan = new Map(row.map((place) => [place.tile, { x: place.x, y }]));
  const others = tray.filter((other) => !plan.has(other));
  return row.every((place) => isFree(table, place.tile, { x: place.x, y }, others))
    ? plan
    : undefined;
}

/**
 * Puts tiles into the tray, each on the free spot nearest to where it is wanted.
 * @param {Table} table
 * @param {Plan} wanted
 * @returns {Plan}
 */
export function putAside(table, wanted) {
  const staying = table.tray.filter((tile) => !wanted.has(tile));
  const taken = [...staying];
  const plan = new Map();
  for (const [tile, wish] of wanted) {
    const spot = nearestFree(table, tile, wish, taken);
    if (!spot) return table.tidy([...staying, ...wanted.keys()], table.trayTop);
    plan.set(tile, spot);
    taken.push({ ...tile, ...spot });
  }
  return plan;
}

/**
 * @param {Table} table
 * @param {Tile} tile
 * @param {Spot} wish
 * @param {Tile[]} others
 */
function nearestFree(table, tile, wish, others) {
  const [right, bottom] = [
    table.lineEnd - tile.width,
    table.height - table.margin - table.tileHeight,
  ];
  const inside = {
    x: Math.max(table.margin, Math.min(wish.x, right)),
    y: Math.max(table.trayTop, Math.min(wish.y, bottom)),
  };
  if (isFree(table, tile, inside, others)) return inside;

  let nearest;
  for (let y = table.trayTop; y <= bottom; y += SEARCH_STEP) {
    for (let x = table.margin; x <= right; x += SEARCH_STEP) {
      const spot = { x, y };
      const isNearer = !nearest || distance(spot, inside) < distance(nearest, inside);
      if (isNearer && isFree(table, tile, spot, others)) nearest = spot;
    }
  }
  return nearest;
}

/**
 * @param {Table} table
 * @param {Tile} tile
 * @param {Spot} spot
 * @param {Tile[]} others
 */
function isFree(table, tile, { x, y }, others) {
  return others.every(
    (other) =>
      Math.abs(other.y - y) >= table.pitch ||
      x >= other.x + other.width + table.gap ||
      other.x >= x + tile.width + table.gap,
  );
}
