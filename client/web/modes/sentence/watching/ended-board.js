// A board as its player left it, to be talked through. Its tray has only what was left over.

import { replayOn } from "./replaying.js";
import { WatchedTiles } from "./watched-tiles.js";
import { wordBoard } from "./word-board.js";

/** @import { SentenceGlimpse, SentenceRound, SentenceSolution } from "#protocol" */

/** @param {SentenceRound} round */
export function endedBoard(round) {
  const watched = new WatchedTiles(round.direction);
  const board = wordBoard(round, watched);

  /** @param {SentenceGlimpse} state */
  function update(state) {
    watched.update(state);
    board.draw();
    for (const { id } of watched.sentence) {
      for (const tile of [board.words[id], board.gaps[id]]) tile.classList.add("used");
    }
  }

  /**
   * @param {SentenceSolution} solution
   * @param {AbortSignal} signal
   */
  function replay(solution, signal) {
    if (solution.replay) replayOn(board, watched, solution.replay, signal);
  }

  return { element: board.element, update, replay, flows: true };
}
