// What the deck routes send, and what the page's steps hand to each other.

/**
 * @typedef {object} Deck
 * @property {string} id
 * @property {string} name
 * @property {boolean} mine
 * @property {boolean} bundled
 * @property {boolean} school_filter
 * @property {number} size
 * @property {Record<string, number>} languages how many sentences can be played in each
 *
 * @typedef {string[][]} Table a header, then a row for each sentence and its translations
 *
 * @typedef {object} Sentence
 * @property {string} text
 * @property {string[]} tiles
 * @property {string[][]} orders
 * @property {Record<string, string>} hints
 *
 * @typedef {object} Language
 * @property {string} code
 * @property {"ltr" | "rtl"} direction
 * @property {boolean} splittable
 * @property {Sample<Sentence>} playable
 * @property {Sample<Sentence>} unplayable
 * @property {Sample<Sentence>} filtered
 *
 * @typedef {object} Preview
 * @property {Language[]} languages
 * @property {boolean} school_filter
 * @property {Sample<{ line: number, code: string, excerpt: string }>} skipped
 * @property {Table | null} table nothing if it is too large to edit
 *
 * @typedef {object} Source
 * @property {Blob} content
 * @property {string} file
 * @property {string[]} [languages] of its columns, once the teacher has been asked
 * @property {string} [pasted]
 * @property {string} [name] for the deck
 * @property {{ deck: Deck, revision: string }} [editing] the stored deck that it came from
 */

/**
 * @template Entry
 * @typedef {{ count: number, first: Entry[] }} Sample
 */

export {};
