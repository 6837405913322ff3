// The parts of a player's view that the first round does not wait for.

import { loadFeature, loadModule, loadStyle } from "../shell/features.js";

/** @returns {Promise<typeof import("./results/index.js")>} */
export async function loadResults() {
  const results = loadFeature("player/results");
  await Promise.all([results, loadStyle("race/results.css")]);
  return results;
}

/** @returns {Promise<typeof import("./celebration.js")>} */
export async function loadCelebration() {
  const celebration = loadModule("player/celebration.js");
  const styles = ["player/celebration.css", "race/results.css"].map(loadStyle);
  await Promise.all([celebration, ...styles]);
  return celebration;
}

/** @returns {Promise<typeof import("./menu/index.js")>} */
export function loadMenu() {
  return loadFeature("player/menu");
}

/** @returns {Promise<typeof import("./rivals.js")>} */
export function loadRivals() {
  return loadModule("player/rivals.js");
}

/** @returns {Promise<typeof import("../race/invitation.js")>} */
export function loadInvitation() {
  return loadModule("race/invitation.js");
}

/** @returns {Promise<typeof import("../race/reactions.js")>} */
export function loadReactions() {
  return loadModule("race/reactions.js");
}

/** @returns {Promise<typeof import("../shell/dialogs.js")>} */
export function loadDialogs() {
  return loadModule("shell/dialogs.js");
}
