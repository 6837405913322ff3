// Someone else's board. Only tiles that moved are touched, so a grid of 35 stays cheap.

import { template } from "../../shell/template.js";
import { placeTile, setTileTexts, sizeBoard } from "./drawing.js";

/** @import { SentenceGlimpse, Tile } from "#protocol" */

const FAR = 100_000; // past the end of any board's last row

const markup = template(`<div class="sentence-board sentence-glimpse" aria-hidden="true"></div>`);
const tileMarkup = template(`<span class="sentence-tile"></span>`);

/**
 * @param {{ tiles: Tile[], language: string, direction?: string }} round
 *   has the words that this viewer may read
 */
export function glimpse({ tiles: known, language, direction = "ltr" }) {
  const { root } = markup();
  root.dir = direction;
  root.classList.toggle("worded", known.length > 0);
  const words = new Map(known.map((tile) => [tile.id, tile]));
  /** @type {Map<number, { element: HTMLElement, x?: number, y?: number }>} */
  let shown = new Map();
  let dealt = "";

  /** @param {SentenceGlimpse} state */
  function deal({ board, tiles }) {
    const faces = tiles.map(([id, , , width]) => {
      return { text: "", ...words.get(id), id, width, element: tileMarkup().root };
    });
    sizeBoard(root, board);
    root.dataset.shape = board.shape;
    setTileTexts(faces, board, language, direction);
    root.replaceChildren(...faces.map(({ element }) => element));
    shown = new Map(faces.map(({ id, element }) => [id, { element }]));
  }

  /** @param {SentenceGlimpse} state */
  function update(state) {
    // The player may turn their phone, and the host may hide the words.
    const kind = `${state.board.shape} ${state.tiles[0]?.[0]}`;
    if (kind !== dealt) deal(state);
    dealt = kind;
    const trayTop = state.tray_top;
    const { width, tile_height } = state.board;
    for (const [id, x, y] of state.tiles) {
      const tile = shown.get(id);
      if (!tile || (tile.x === x && tile.y === y)) continue;
      Object.assign(tile, { x, y });
      placeTile(tile.element, { x, y });
      // For a screen too small for the board, where the stylesheet sets the tiles as running text.
      const laid = y + tile_height / 2 < trayTop;
      const along = Math.round(y / tile_height) * width + (direction === "rtl" ? width - x : x);
      tile.element.style.order = String(laid ? along - FAR : along + 1);
      tile.element.classList.toggle("laid", laid);
    }
  }

  return { element: root, update };
}
