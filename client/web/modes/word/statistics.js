// A player's record over all rooms, kept in this browser.

import { recall, remember } from "../../shell/storage.js";

const KEY = "wordStatistics";
const ROUNDS_KEPT = 30;

/**
 * @typedef {object} Statistics
 * @property {number} played
 * @property {number} streak
 * @property {number} bestStreak
 * @property {Record<number, number>} wins by the tries that they took
 * @property {string[]} counted the latest rounds, so that a reload does not count one again
 */

/** @returns {Statistics} */
export function statistics() {
  return { played: 0, streak: 0, bestStreak: 0, wins: {}, counted: [], ...recall(KEY, {}) };
}

/**
 * A rematch numbers its rounds from 1 again, so a round without guesses frees its id.
 * @param {string} roundId
 */
export function beginRound(roundId) {
  const record = statistics();
  remember(KEY, { ...record, counted: record.counted.filter((id) => id !== roundId) });
}

/**
 * @param {string} roundId
 * @param {number | null} tries nothing if the word was not found
 */
export function countRound(roundId, tries) {
  const record = statistics();
  if (record.counted.includes(roundId)) return;
  record.counted = [...record.counted, roundId].slice(-ROUNDS_KEPT);
  record.played += 1;
  record.streak = tries ? record.streak + 1 : 0;
  record.bestStreak = Math.max(record.bestStreak, record.streak);
  if (tries) record.wins[tries] = (record.wins[tries] ?? 0) + 1;
  remember(KEY, record);
}
