import { loadFeature } from "../shell/features.js";

/**
 * The race goes on without their names if they fail to load.
 * @param {AbortSignal} signal
 * @param {(feature: typeof import("../ghosts/index.js")) => unknown} show
 */
export function withGhosts(signal, show) {
  loadFeature("ghosts").then(
    (feature) => signal.aborted || show(feature),
    () => {},
  );
}
