// A player's record over all rooms, kept in this browser.

import { recall, remember } from "../../shell/storage.js";

/**
 * @import { Outcome } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const KEY = "wordStatistics";
const ROUNDS_KEPT = 30;

/**
 * @typedef {object} Statistics
 * @property {number} played
 * @property {number} streak
 * @property {number} bestStreak
 * @property {Record<number, number>} wins by the tries that they took
 * @property {string[]} counted the latest rounds, so that a reload does not count one again
 * @property {string} unfinished a round that was begun here, and has not been seen to end
 * @property {number} triesSent in that round
 */

/** @returns {Statistics} */
export function statistics() {
  const figures = { played: 0, streak: 0, bestStreak: 0, wins: {} };
  return { ...figures, counted: [], unfinished: "", triesSent: 0, ...recall(KEY, {}) };
}

/**
 * @param {Room} room
 * @param {number} round
 */
export function roundId(room, round) {
  return `${room.code} ${room.latest.phase?.match} ${round}`;
}

/**
 * Walking out on a round is no way to save a streak: the next one to begin counts it as lost.
 * @param {string} id
 * @param {number} triesSent
 */
export function noteProgress(id, triesSent) {
  const { unfinished } = statistics();
  if (unfinished && unfinished !== id) countRound(unfinished, null);
  const record = statistics();
  if (!record.counted.includes(id)) remember(KEY, { ...record, unfinished: id, triesSent });
}

/**
 * For a round that was called off, or that the player came too late to play.
 * @param {string} id
 */
export function forgetRound(id) {
  const record = statistics();
  if (record.unfinished === id) remember(KEY, { ...record, unfinished: "" });
}

/**
 * @param {string} id
 * @param {Outcome} outcome
 */
export function countOutcome(id, { place, excused }) {
  const { unfinished, triesSent } = statistics();
  if (excused === "late") forgetRound(id);
  else if (!place) countRound(id, null);
  else if (unfinished === id && triesSent) countRound(id, triesSent);
}

/**
 * @param {string} id
 * @param {number | null} tries nothing if the word was not found
 */
export function countRound(id, tries) {
  const record = statistics();
  if (record.counted.includes(id)) return;
  record.counted = [...record.counted, id].slice(-ROUNDS_KEPT);
  if (record.unfinished === id) record.unfinished = "";
  record.played += 1;
  record.streak = tries ? record.streak + 1 : 0;
  record.bestStreak = Math.max(record.bestStreak, record.streak);
  if (tries) record.wins[tries] = (record.wins[tries] ?? 0) + 1;
  remember(KEY, record);
}
