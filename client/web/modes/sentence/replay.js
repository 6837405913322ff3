// How the winner built the sentence.

import { template } from "../../shell/template.js";
import { replayOn } from "./watching/replaying.js";
import { WatchedTiles } from "./watching/watched-tiles.js";
import { wordBoard } from "./watching/word-board.js";

/** @import { Replay } from "#protocol" */

const markup = template(`
  <figure class="sentence-replay">
    <figcaption class="row spread">
      <span class="race-caption" data-t="sentence.replay"></span>
      <button type="button" class="compact quiet" data-part="again" data-icon="again"
        data-t="sentence.replayAgain"></button>
    </figcaption>
  </figure>`);

/**
 * @param {Replay} replay
 * @param {{ language: string, direction: string }} writing
 * @param {AbortSignal} signal
 */
export function replayFigure(replay, { language, direction }, signal) {
  const { root, part } = markup();
  const watched = new WatchedTiles(direction);
  const board = wordBoard({ tiles: replay.tiles, language }, watched);
  let playing = new AbortController();

  /** @param {boolean} skip */
  function play(skip) {
    playing.abort();
    playing = new AbortController();
    replayOn(board, watched, replay, playing.signal, { skip });
  }

  root.append(board.element);
  part("again").onclick = () => play(false);
  signal.addEventListener("abort", () => playing.abort());
  play(matchMedia("(prefers-reduced-motion: reduce)").matches);
  return root;
}
