// How large the words on a player's tiles are set.

/** @import { Tile } from "#protocol" */

const LEGIBLE_PX = 16;
const BORDERS_PX = 6; // a tile's two, and a hair inside each
const SIGN_EMS = 0.65; // beside a marked word, as in the stylesheet
const PADDING_EMS = 0.75;
const LARGEST_TYPE = 0.5; // of a tile's height
const RULER_PX = 100;
const LARGEST_ON_TWO_LINES = 0.38; // of a tile's height
const BREAK_EMS = 2; // lines of words are never of equal length
const BREAKS = /[\s\u3041-\u30ff\u3400-\u9fff]/;

/**
 * Keeps the words fitted as the board changes size, and when their typeface arrives.
 * @param {HTMLElement} board
 * @param {HTMLElement[]} buttons
 * @param {Tile[]} tiles
 * @param {AbortSignal} signal
 */
export function fitWords(board, buttons, tiles, signal) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );

  function fit() {
    ruler.font = `700 ${RULER_PX}px ${getComputedStyle(document.body).fontFamily}`;
    const words = tiles.map(({ id, text, face, end }) => ({
      ems: ruler.measureText(face ?? text).width / RULER_PX + (end ? SIGN_EMS : 0),
      width: buttons[id].offsetWidth,
    }));
    const height = buttons[0].offsetHeight;
    for (const [id, size] of typeSizes(words, height).entries()) {
      const wrapped = BREAKS.test(tiles[id].text) ? onTwoLines(words[id], height) : 0;
      const wraps = size < LEGIBLE_PX && wrapped > size;
      buttons[id].style.fontSize = `${wraps ? wrapped : size}px`;
      buttons[id].style.whiteSpace = wraps ? "normal" : "";
    }
  }

  const observer = new ResizeObserver(fit);
  observer.observe(board);
  signal.addEventListener("abort", () => observer.disconnect());
  document.fonts.addEventListener("loadingdone", fit, { signal });
}

/**
 * Words share a size, in which the tightest has no say. A word gives up its padding before it
 * goes below the legible size.
 * @param {{ ems: number, width: number }[]} words each with its tile's width
 * @param {number} height of a tile; all in pixels
 */
export function typeSizes(words, height) {
  const padded = words.map(({ ems, width }) => width / (ems + PADDING_EMS));
  const [, nextTightest] = [...padded].sort((a, b) => a - b);
  const shared = Math.min(LARGEST_TYPE * height, nextTightest);
  return words.map(({ ems, width }, id) =>
    Math.max(Math.min(shared, padded[id]), Math.min(LEGIBLE_PX, (width - BORDERS_PX) / ems)),
  );
}

/**
 * The size of a long chunk that is broken once.
 * @param {{ ems: number, width: number }} chunk
 * @param {number} height
 */
export function onTwoLines({ ems, width }, height) {
  return Math.min(LARGEST_ON_TWO_LINES * height, (width - BORDERS_PX) / (ems / 2 + BREAK_EMS));
}
