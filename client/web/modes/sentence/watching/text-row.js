// What a player has laid so far, as plain text. A class's worth of these fits one screen.

import { setPuzzleText, template } from "../../../shell/template.js";
import { WatchedTiles } from "./watched-tiles.js";

/** @import { SentenceGlimpse, SentenceRound } from "#protocol" */

const markup = template(`<p class="sentence-text-row"></p>`);

/** @param {SentenceRound} round */
export function textRow({ tiles, language, direction }) {
  const { root } = markup();
  const watched = new WatchedTiles(direction);

  /** @param {SentenceGlimpse} state */
  function update(state) {
    watched.update(state);
    const words = watched.sentence.map(({ id }) => tiles[id].face ?? tiles[id].text);
    if (root.textContent !== words.join(" ")) setPuzzleText(root, words.join(" "), language);
    root.dir = direction;
  }

  return { element: root, update, flows: true };
}
