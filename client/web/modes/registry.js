import { loadFeature, loadModule } from "../shell/features.js";

/** @import { Glimpse, Mode } from "./interface.js" */

export const MODE_NAMES = ["sentence", "plural", "word"];

/**
 * @param {string} name
 * @returns {Promise<Mode>}
 */
export async function loadMode(name) {
  return (await loadFeature(`modes/${name}`)).default;
}

/**
 * What draws someone else's board, given the viewer's own `round`. A player begins without it.
 * @param {string} name
 * @returns {Promise<(round: any) => Glimpse>}
 */
export async function loadGlimpse(name) {
  const [{ glimpse }] = await Promise.all([loadModule(`modes/${name}/glimpse.js`), loadMode(name)]);
  return glimpse;
}

/**
 * Every mode that a room may play.
 * @param {{ mode: string }} settings
 */
export function loadModesOf({ mode }) {
  return Promise.all((mode === "mixed" ? MODE_NAMES : [mode]).map(loadMode));
}
