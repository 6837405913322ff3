// A run of questions. No mode itself: a mode spreads `questionRun(presenter)` into its own export.

import { play } from "./play.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { Mode } from "../interface.js"
 * @import { Presenter } from "./interface.js"
 */

/**
 * @param {(round: any, room: Room, signal: AbortSignal) => Presenter} presenter
 * @returns {Pick<Mode, "play" | "errors">}
 */
export function questionRun(presenter) {
  return {
    play: (round, room, signal) => play(round, presenter(round, room, signal), room, signal),
    errors: ["wait"],
  };
}
