// Boards and tiles on screen. Lengths stay in board units; the stylesheet scales them by `--unit`.

import { setPuzzleText } from "../../shell/template.js";

/** @import { Board, Spot } from "#protocol" */

// Shares of a tile's height
const LARGEST_TYPE = 0.5;
const SMALLEST_SHARED_TYPE = 0.33;
const PADDING = 0.22;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
const RULER_PX = 100;

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} variables
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * @param {HTMLElement} element
 * @param {Board} board
 */
export function sizeBoard(element, { width, height, tile_height }) {
  setVariables(element, { across: width, down: height, "tile-height": tile_height });
}

/**
 * Gives tiles their widths and words. They share a type size, which only a long word goes below.
 * @param {{ element: HTMLElement, text: string, width: number }[]} tiles
 * @param {Board} board
 * @param {string} language
 */
export function setTileTexts(tiles, { tile_height: height }, language) {
  ruler.font = `700 ${RULER_PX}px ${getComputedStyle(document.body).fontFamily}`;
  const fits = tiles.map(
    ({ text, width }) => (RULER_PX * (width - PADDING * height)) / ruler.measureText(text).width,
  );
  const shared = Math.max(SMALLEST_SHARED_TYPE * height, Math.min(LARGEST_TYPE * height, ...fits));
  for (const [index, { element, text, width }] of tiles.entries()) {
    setPuzzleText(element, text, language);
    setVariables(element, { width, type: shared, fit: fits[index] });
  }
}

/**
 * Moves by transform alone, which needs no layout.
 * @param {HTMLElement} element
 * @param {Spot} spot
 */
export function placeTile(element, { x, y }) {
  setVariables(element, { x, y });
}
