// Boards and tiles on screen. Lengths stay in board units; the stylesheet scales them by `--unit`.

import { setPuzzleText } from "../../shell/template.js";

/** @import { Board, Spot, Tile } from "#protocol" */

/** @typedef {Pick<Tile, "text"> & Partial<Pick<Tile, "end" | "face">>} Face */

// Shares of a tile's height
const LARGEST_TYPE = 0.5;
const SMALLEST_SHARED_TYPE = 0.33;
const PADDING = 0.22;

const SIGN_EMS = 0.65; // beside a marked word, as in the stylesheet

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
 * @param {(Face & { element: HTMLElement, width: number })[]} tiles
 * @param {Board} board
 * @param {string} language
 * @param {string} direction
 */
export function setTileTexts(tiles, { tile_height: height }, language, direction = "ltr") {
  ruler.font = `700 ${RULER_PX}px ${getComputedStyle(document.body).fontFamily}`;
  const fits = tiles.map(({ text, face, end, width }) => {
    const ems = ruler.measureText(face ?? text).width / RULER_PX + (end ? SIGN_EMS : 0);
    return (width - PADDING * height) / ems;
  });
  const shared = Math.max(SMALLEST_SHARED_TYPE * height, Math.min(LARGEST_TYPE * height, ...fits));
  for (const [index, tile] of tiles.entries()) {
    setTileFace(tile.element, tile, language, direction);
    setVariables(tile.element, { width: tile.width, type: shared, fit: fits[index] });
  }
}

/**
 * @param {HTMLElement} element
 * @param {Face} tile
 * @param {string} language
 * @param {string} direction
 */
export function setTileFace(element, { text, face, end }, language, direction) {
  setPuzzleText(element, face ?? text, language);
  if (!end) return;
  Object.assign(element.dataset, { end, word: text });
  element.dir = direction; // its sign and stop follow the sentence, even on a foreign name
}

/**
 * Moves by transform alone, which needs no layout.
 * @param {HTMLElement} element
 * @param {Spot} spot
 */
export function placeTile(element, { x, y }) {
  setVariables(element, { x, y });
}
