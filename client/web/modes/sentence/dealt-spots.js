import { recall, remember } from "../../shell/storage.js";

/**
 * @import { SentenceRound, Spot } from "#protocol"
 * @import { TileLayout } from "./tile-layout.js"
 */

/**
 * Where tiles were dealt, by id. The bar ignores a tile only on that very spot, and a `round` does
 * not name it for one that has moved, so it is kept over a reload or a turn of the phone.
 * @param {string} code
 * @param {SentenceRound} round
 * @param {TileLayout} layout
 */
export function dealtSpots(code, round, layout) {
  const key = `deal-${round.board.shape}`;
  const deal = [code, round.round, ...layout.tiles.map((tile) => tile.text)].join(" ");
  const known = recall(key, { deal: "", homes: {} });
  /** @type {Record<number, Spot>} */
  const homes = known.deal === deal ? known.homes : {};
  for (const { id, x, y, moved } of layout.tiles) {
    if (!moved) homes[id] = { x, y };
  }
  remember(key, { deal, homes });
  return homes;
}
