// A board whose words are secret, drawn to scale.

import { template } from "../../../shell/template.js";
import { placeTile, sizeBoard } from "../drawing.js";

/** @import { SentenceGlimpse, SentenceRound } from "#protocol" */

const markup = template(`<div class="sentence-board sentence-blanks" aria-hidden="true"></div>`);
const tileMarkup = template(`<span class="sentence-tile"></span>`);

/** @param {SentenceRound} round */
export function blankBoard({ direction }) {
  const { root } = markup();
  root.dir = direction;

  /** @param {SentenceGlimpse} state */
  function update({ board, tiles }) {
    if (root.dataset.shape !== board.shape) {
      root.dataset.shape = board.shape;
      sizeBoard(root, board);
      root.replaceChildren(...tiles.map(() => tileMarkup().root));
    }
    for (const [index, [, x, y, width]] of tiles.entries()) {
      const blank = /** @type {HTMLElement} */ (root.children[index]);
      placeTile(blank, { x, y, width }, board);
    }
  }

  return { element: root, update };
}
