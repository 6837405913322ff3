import { loadFeature, loadStyle } from "../shell/features.js";

/** @import { Room } from "../room/room.js" */

/**
 * Once the player has a part in an appeal. If that fails to load, the next news tries again.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {(appeals: typeof import("./appeal/index.js")) => void} show
 */
export function withAppeals(room, signal, show) {
  let shown = false;

  async function load() {
    if (!room.latest.appeals) return;
    const loading = Promise.all([loadFeature("player/appeal"), loadStyle("race/results.css")]);
    const [appeals] = await loading.catch(() => []);
    if (!appeals || shown || signal.aborted) return;
    shown = true;
    show(appeals);
  }

  room.watch(["appeals"], load, signal);
}
