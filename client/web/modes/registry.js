import { loadFeature } from "../shell/features.js";

/** @import { Mode } from "./interface.js" */

export const MODE_NAMES = ["sentence", "plural", "word"];

/**
 * @param {string} name
 * @returns {Promise<Mode>}
 */
export async function loadMode(name) {
  return (await loadFeature(`modes/${name}`)).default;
}

/**
 * Every mode that a room may play.
 * @param {{ mode: string }} settings
 */
export function loadModesOf({ mode }) {
  return Promise.all((mode === "mixed" ? MODE_NAMES : [mode]).map(loadMode));
}
