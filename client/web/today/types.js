// What the server says of a learner's day.

/**
 * @import { Terms } from "../homework/types.js"
 *
 * @typedef {"late" | "due" | "to_do" | "done"} State
 * @typedef {Terms & { state: State, late: boolean, played: number }} Task
 *
 * @typedef {object} Today
 * @property {string} language
 * @property {string[]} languages that they have played
 * @property {number} due in the next practice
 * @property {number} waiting due too, but left for the one after
 * @property {number} new
 * @property {number} streak
 * @property {{ date: string, played: boolean }[]} days the last seven
 * @property {number} learning
 * @property {number} known
 * @property {number} mastered
 * @property {{ item: string }[]} mastered_items
 * @property {Task[]} homework
 */

export {};
