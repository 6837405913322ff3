/**
 * @typedef {object} Found a sentence, as a line of a JSON Lines file has it
 * @property {string} language
 * @property {string} text
 * @property {Record<string, string[]>} translations
 * @property {string | null} level
 * @property {string[]} topics
 * @property {string[]} grammar
 * @property {string} credit
 *
 * @typedef {{ total: number, racing: number, sentences: Found[] }} Results
 */

export {};
