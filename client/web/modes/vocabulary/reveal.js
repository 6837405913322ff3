import { template } from "../../shell/template.js";
import { listedWord } from "./entry.js";

/**
 * @import { Reveal, VocabularySolution } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`<ul class="vocabulary-list"></ul>`);

/**
 * @param {Reveal} reveal
 * @param {Room} room
 */
export function reveal({ solution, language }, room) {
  const { root } = markup();
  const { words } = /** @type {VocabularySolution} */ (solution);
  root.append(...words.map((entry) => listedWord(entry, language, room.hintChoice)));
  return root;
}
