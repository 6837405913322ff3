// What the server's `protocol/word.py` sends, as types.

/**
 * @typedef {"correct" | "present" | "absent"} Mark
 * @typedef {{ word: string, marks: Mark[] }} Row
 * @typedef {{
 *   round: number, language: string, letters: number, tries: number, hard_mode: boolean,
 *   keyboard: string[], rows: Row[],
 * }} WordRound
 */

export {};
