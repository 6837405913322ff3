import { loadFeature } from "../shell/features.js";

/** @import { Room } from "../room/room.js" */

/**
 * Only where a head start can be given. The race goes on without it if it fails to load.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {(feature: typeof import("./handicap/index.js")) => unknown} show
 */
export function withHandicaps(room, signal, show) {
  if (!room.rules.handicaps || room.byAccuracy) return;
  loadFeature("player/handicap").then(
    (feature) => signal.aborted || show(feature),
    () => {},
  );
}
