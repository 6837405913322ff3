// What the server's `protocol/plural.py` sends, as types.

/**
 * @typedef {{
 *   item: number, article: string, noun: string, choices: string[] | null, hint: string,
 * }} Question
 * @typedef {{
 *   article: string, noun: string, forms: string[], pattern: string | null, umlaut: boolean,
 * }} Plural
 * @typedef {{
 *   round: number, total: number, mastered: number, question: Question | null,
 *   loose_spelling: boolean, exam: boolean,
 * }} PluralRound
 * @typedef {{
 *   correct: boolean | null, item: number, plural: Plural | null, mastered: number,
 *   question: Question | null, wait: number,
 * }} Graded
 */

export {};
