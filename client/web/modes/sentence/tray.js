// Below the lines, tiles lie wherever they are put, but never on one another.

import { insertIntoRow, rowWithout, SNAP, spreadRow } from "./row.js";
import { distance } from "./tile-layout.js";

/**
 * @import { Spot, Tile } from "#protocol"
 * @import { Plan, TileLayout } from "./tile-layout.js"
 */

const SEARCH_STEP = 8;

/**
 * Joins a tile to whatever it was dropped beside, so that a row can be built in the tray too.
 * @param {TileLayout} layout
 * @param {Tile} tile
 * @param {Spot} spot
 * @returns {Plan | undefined} nothing if no tile is near, or there is no room
 */
export function joinRow(layout, tile, spot) {
  const tray = layout.tray;
  const isNear = (/** @type {Tile} */ other) =>
    other !== tile &&
    Math.abs(other.y - spot.y) < layout.tileHeight / 2 &&
    other.x < spot.x + tile.width + SNAP &&
    spot.x < other.x + other.width + SNAP;
  const [neighbour] = tray.filter(isNear).sort((a, b) => distance(a, spot) - distance(b, spot));
  if (!neighbour) return undefined;

  const { y } = neighbour;
  const level = tray.filter((other) => other.y === y);
  const row = rowWithout(layout, level, tile);
  insertIntoRow(row, layout, tile, spot.x);
  if (spreadRow(row, layout).length) return undefined;
  const plan = new Map(row.map((place) => [place.tile, { x: place.x, y }]));
  const others = tray.filter((other) => !plan.has(other));
  return row.every((place) => isFree(layout, place.tile, { x: place.x, y }, others))
    ? plan
    : undefined;
}

/**
 * Puts tiles into the tray, each on the free spot nearest to where it is wanted.
 * @param {TileLayout} layout
 * @param {Plan} wanted
 * @returns {Plan}
 */
export function putAside(layout, wanted) {
  const staying = layout.tray.filter((tile) => !wanted.has(tile));
  const taken = [...staying];
  const plan = new Map();
  for (const [tile, wish] of wanted) {
    const spot = nearestFree(layout, tile, wish, taken);
    if (!spot) return layout.tidy([...staying, ...wanted.keys()], layout.trayTop);
    plan.set(tile, spot);
    taken.push({ ...tile, ...spot });
  }
  return plan;
}

/**
 * @param {TileLayout} layout
 * @param {Tile} tile
 * @param {Spot} wish
 * @param {Tile[]} others
 */
function nearestFree(layout, tile, wish, others) {
  const [right, bottom] = [
    layout.lineEnd - tile.width,
    layout.height - layout.margin - layout.tileHeight,
  ];
  const inside = {
    x: Math.max(layout.margin, Math.min(wish.x, right)),
    y: Math.max(layout.trayTop, Math.min(wish.y, bottom)),
  };
  if (isFree(layout, tile, inside, others)) return inside;

  let nearest;
  for (let y = layout.trayTop; y <= bottom; y += SEARCH_STEP) {
    for (let x = layout.margin; x <= right; x += SEARCH_STEP) {
      const spot = { x, y };
      const isNearer = !nearest || distance(spot, inside) < distance(nearest, inside);
      if (isNearer && isFree(layout, tile, spot, others)) nearest = spot;
    }
  }
  return nearest;
}

/**
 * @param {TileLayout} layout
 * @param {Tile} tile
 * @param {Spot} spot
 * @param {Tile[]} others
 */
function isFree(layout, tile, { x, y }, others) {
  return others.every(
    (other) =>
      Math.abs(other.y - y) >= layout.pitch ||
      x >= other.x + other.width + layout.gap ||
      other.x >= x + tile.width + layout.gap,
  );
}
