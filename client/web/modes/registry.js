import { loadFeature, loadModule, loadStyle } from "../shell/features.js";

/** @import { Glimpse, GlimpseSize, Mode } from "./interface.js" */

export const MODE_NAMES = ["sentence", "vocabulary", "gap", "plural", "word"];
const BUILT_ON_QUESTIONS = ["vocabulary", "gap", "plural"];

/**
 * @param {string} name
 * @returns {Promise<Mode>}
 */
export async function loadMode(name) {
  const shared = BUILT_ON_QUESTIONS.includes(name) && loadFeature("modes/questions");
  const [mode] = await Promise.all([loadFeature(`modes/${name}`), shared]);
  return mode.default;
}

/**
 * What draws someone else's board, given the viewer's own `round`. A player begins without it.
 * @param {string} name
 * @returns {Promise<(round: any, size: GlimpseSize) => Glimpse>}
 */
export async function loadGlimpse(name) {
  const path = `modes/${BUILT_ON_QUESTIONS.includes(name) ? "questions" : name}/glimpse.js`;
  const [{ glimpse, STYLE }] = await Promise.all([loadModule(path), loadMode(name)]);
  if (STYLE) await loadStyle(STYLE);
  return glimpse;
}

/**
 * Every mode that a room may play.
 * @param {{ mode: string, activities: string[] }} settings
 */
export function loadModesOf({ mode, activities }) {
  const mixed = activities.length ? activities : MODE_NAMES;
  return Promise.all((mode === "mixed" ? mixed : [mode]).map(loadMode));
}
