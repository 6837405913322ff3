// Where the stage takes a view's place. The rest of it is fetched only when it is used.

import { loadGlimpse } from "../modes/registry.js";
import { loadFeature } from "../shell/features.js";

/**
 * @import { PhaseName } from "#protocol"
 * @import { Screen } from "../race/phase-screens.js"
 * @import { Room } from "../room/room.js"
 */

/** @returns {Promise<typeof import("./index.js")>} */
export function loadStage() {
  return loadFeature("stage");
}

/**
 * @param {Record<PhaseName, Screen>} screens
 * @returns {Record<PhaseName, Screen>}
 */
export function staged(screens) {
  return {
    ...screens,
    playing: async (room, signal) =>
      room.watchesFinal
        ? (await loadStage()).finalScreen(room, signal)
        : screens.playing(room, signal),
    reveal: async (room, signal) => {
      const mode = room.showsBoards && room.latest.stage?.view.mode;
      if (!mode) return screens.reveal(room, signal);
      // With its boards, or a slow network would show an empty stage.
      const [stage] = await Promise.all([loadStage(), loadGlimpse(mode)]);
      return stage.talkScreen(room, signal);
    },
  };
}

/**
 * Adds the host's buttons for the stage, if and when this viewer hosts.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {(buttons: HTMLElement) => void} place
 */
export function offerStage(room, signal, place) {
  let offered = false;

  async function offer() {
    if (offered || !room.hosts || room.rules.alone) return;
    offered = true;
    const stage = await loadStage().catch(() => null); // the next screen tries again
    if (stage && !signal.aborted) place(stage.stageButtons(room, signal));
  }

  room.watch(["seat"], offer, signal);
}
