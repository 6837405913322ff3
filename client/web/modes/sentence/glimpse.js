// Someone else's board: blanks if its words are secret, and otherwise words that can be read.

import { blankBoard } from "./watching/blank-board.js";
import { endedBoard } from "./watching/ended-board.js";
import { liveBoard } from "./watching/live-board.js";
import { textRow } from "./watching/text-row.js";

/**
 * @import { SentenceRound } from "#protocol"
 * @import { Glimpse, GlimpseSize } from "../interface.js"
 */

export const STYLE = "modes/sentence/watching/style.css";

/**
 * @param {SentenceRound} round has the words that this viewer may read
 * @param {GlimpseSize} size
 * @returns {Glimpse}
 */
export function glimpse(round, size) {
  if (round.tiles.length === 0) return blankBoard(round);
  if (size === "whole") return endedBoard(round);
  return size === "small" ? textRow(round) : liveBoard(round);
}
