// The sentences that were ticked in the library, on their way to the set-up form.

import { newSecret, recall, remember } from "../shell/storage.js";

/** @typedef {{ id: string, deck: string, language: string, texts: string[] }} Picked */

const KEPT = 5; // for other tabs, and for Back

/**
 * @param {Omit<Picked, "id">} picked
 * @returns {string} its id, for an address
 */
export function keepPicked(picked) {
  const id = newSecret().slice(0, 8);
  remember("picked", [{ id, ...picked }, ...allPicked()].slice(0, KEPT));
  return id;
}

/** @param {string | null} id */
export function findPicked(id) {
  return allPicked().find((own) => own.id === id);
}

/** @returns {Picked[]} */
function allPicked() {
  return recall("picked", []);
}
