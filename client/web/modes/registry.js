import { loadFeature } from "../shell/features.js";

/** @import { Mode } from "./interface.js" */

/** @type {Record<string, () => Promise<{ default: Mode }>>} */
const MODES = {
  sentence: () => import("./sentence/index.js"),
  plural: () => import("./plural/index.js"),
  word: () => import("./word/index.js"),
};

export const MODE_NAMES = Object.keys(MODES);

/** @param {string} name */
export async function loadMode(name) {
  const module = await loadFeature(`modes/${name}`, MODES[name]());
  return module.default;
}

/**
 * Every mode that a room may play.
 * @param {{ mode: string }} settings
 */
export function loadModesOf({ mode }) {
  return Promise.all((mode === "mixed" ? MODE_NAMES : [mode]).map(loadMode));
}
