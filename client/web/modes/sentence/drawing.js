// Boards and tiles on screen. Lengths stay in board units; the stylesheet scales them by `--unit`.

import { setPuzzleText } from "../../shell/template.js";

/** @import { Board, Spot, Tile } from "#protocol" */

/** @typedef {Pick<Tile, "text"> & Partial<Pick<Tile, "end" | "face">>} Face */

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
  setVariables(element, { across: width, down: height });
  element.style.setProperty("--tile-height", `${(100 * tile_height) / height}%`);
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
 * By shares of the tile's own size, which hold on a board of any size and need no variable.
 * @param {HTMLElement} element
 * @param {Spot & { width: number }} tile
 * @param {Board} board
 * @param {string} [pose] a further transform
 */
export function placeTile(element, { x, y, width }, board, pose = "") {
  const [across, down] = [(100 * x) / width, (100 * y) / board.tile_height];
  element.style.width = `${(100 * width) / board.width}%`;
  element.style.transform = `translate(${across}%, ${down}%) ${pose}`;
}
