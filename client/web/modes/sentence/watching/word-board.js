// Another player's tiles, set like text in the size of the type around them: the sentence above,
// and the tray below. Drawn to scale, a laptop's board would be small print on any other screen.

import { template } from "../../../shell/template.js";
import { setTileFace } from "../drawing.js";

/**
 * @import { Tile } from "#protocol"
 * @import { WatchedTiles } from "./watched-tiles.js"
 */

const GLIDE = { duration: 260, easing: "cubic-bezier(0.2, 1.1, 0.4, 1)" };

// The gaps hold the room that all the words would take, so that the board keeps its height.
const markup = template(`
  <div class="sentence-flow">
    <div class="sentence-flow-lines">
      <p data-part="room" aria-hidden="true"></p>
      <p data-part="sentence"></p>
    </div>
    <p class="sentence-flow-tray" data-part="tray"></p>
  </div>`);
const wordMarkup = template(`<span class="tile sentence-word"></span>`);
const gapMarkup = template(`<span class="tile sentence-gap" aria-hidden="true"></span>`);

/**
 * @param {{ tiles: Tile[], language: string }} round as it was dealt
 * @param {WatchedTiles} watched
 */
export function wordBoard({ tiles, language }, watched) {
  const { root, part } = markup();
  root.dir = watched.rtl ? "rtl" : "ltr";
  root.lang = language;
  const words = tiles.map((tile) => word(tile, language, root.dir));
  const gaps = tiles.map(gap);
  part("room").append(...tiles.map(gap));
  let drawn = "";

  /** @param {number[]} [released] tiles that were carried, and glide even to where they were */
  function draw(released = []) {
    const laid = watched.sentence.map(({ id }) => id);
    const slots = watched.asRead(tiles).map(({ id }) => id);
    if (drawn === `${laid} ${slots}` && released.length === 0) return;
    const glides = drawn && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = glides ? words.map((own) => own.getBoundingClientRect()) : [];
    drawn = `${laid} ${slots}`;
    for (const id of released) words[id].style.removeProperty("transform");
    part("sentence").replaceChildren(...laid.map((id) => words[id]));
    part("tray").replaceChildren(...slots.map((id) => (laid.includes(id) ? gaps[id] : words[id])));
    for (const [id, from] of before.entries()) glide(words[id], from);
  }

  return { element: root, sentence: part("sentence"), words, gaps, draw };
}

/**
 * @param {Tile} tile
 * @param {string} language
 * @param {string} direction
 */
function word(tile, language, direction) {
  const { root } = wordMarkup();
  setTileFace(root, tile, language, direction);
  return root;
}

/** @param {Tile} tile */
function gap({ text, face, end }) {
  const { root } = gapMarkup();
  root.dataset.text = face ?? text;
  root.classList.toggle("marked", Boolean(end));
  return root;
}

/**
 * @param {HTMLElement} tile
 * @param {DOMRect} from
 */
function glide(tile, from) {
  if (tile.style.transform) return; // still in the player's other hand
  for (const earlier of tile.getAnimations()) earlier.cancel();
  const to = tile.getBoundingClientRect();
  if (from.x === to.x && from.y === to.y) return;
  const start = from.width ? `translate(${from.x - to.x}px, ${from.y - to.y}px)` : "scale(0.4)";
  tile.animate({ transform: [start, "none"] }, GLIDE);
}
