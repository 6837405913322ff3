// Someone else's board. Only tiles that moved are touched, so a grid of 35 stays cheap.

import { template } from "../../shell/template.js";
import { letter, put, sizeBoard } from "./drawing.js";

/** @import { SentenceGlimpse, Tile } from "./protocol.js" */

const markup = template(`<div class="sentence-board sentence-glimpse" aria-hidden="true"></div>`);
const tileMarkup = template(`<span class="sentence-tile"></span>`);

/** @param {{ tiles: Tile[], language: string }} round has the words that this viewer may read */
export function glimpse({ tiles: known, language }) {
  const { root } = markup();
  const words = new Map(known.map(({ id, text }) => [id, text]));
  /** @type {Map<number, { element: HTMLElement, x?: number, y?: number }>} */
  let shown = new Map();
  let dealt = "";

  /** @param {SentenceGlimpse} state */
  function deal({ board, tiles }) {
    const faces = tiles.map(([id, , , width]) => {
      return { id, width, text: words.get(id) ?? "", element: tileMarkup().root };
    });
    sizeBoard(root, board);
    root.dataset.shape = board.shape;
    letter(faces, board, language);
    root.replaceChildren(...faces.map(({ element }) => element));
    shown = new Map(faces.map(({ id, element }) => [id, { element }]));
  }

  /** @param {SentenceGlimpse} state */
  function update(state) {
    // The player may turn their phone, and the host may hide the words.
    const kind = `${state.board.shape} ${state.tiles[0]?.[0]}`;
    if (kind !== dealt) deal(state);
    dealt = kind;
    for (const [id, x, y] of state.tiles) {
      const tile = shown.get(id);
      if (!tile || (tile.x === x && tile.y === y)) continue;
      Object.assign(tile, { x, y });
      put(tile.element, { x, y });
    }
  }

  return { element: root, update };
}
