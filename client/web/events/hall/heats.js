// How a heat is told from the others on the wall, and which are on it now.

import { mascot } from "../../race/characters/index.js";
import { setPlayerColour } from "../../race/players.js";

/** @import { Heat } from "../types.js" */

const LOOKS = 8;

/**
 * In an order that no result changes, so that each keeps its lane, its mascot and its colour.
 * @param {Heat[]} heats
 */
export function byName(heats) {
  return [...heats].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/**
 * Colours an element for a heat, and gives its mascot. No two of 64 have the same pair.
 * @param {HTMLElement} element
 * @param {number} number its place in `byName`
 */
export function dress(element, number) {
  setPlayerColour(element, { id: "", team: number % LOOKS });
  return mascot((number + Math.floor(number / LOOKS)) % LOOKS);
}

/**
 * One of as few pages as hold them all, which are about equally full.
 * @template Entry
 * @param {Entry[]} entries
 * @param {number} most on a page
 * @param {number} turn
 */
export function pageOf(entries, most, turn) {
  const pages = Math.max(1, Math.ceil(entries.length / most));
  const edge = (/** @type {number} */ page) => Math.round((page * entries.length) / pages);
  return entries.slice(edge(turn % pages), edge((turn % pages) + 1));
}
