// What the deck routes send, and what the page's steps hand to each other.

/**
 * @typedef {object} Deck
 * @property {string} id
 * @property {string} name
 * @property {boolean} mine
 * @property {boolean} bundled
 * @property {boolean} school_filter
 * @property {number} rows
 * @property {Record<string, number>} languages how many sentences can be played in each
 * @property {string[]} all_languages also those in which it has only words
 *
 * @typedef {string[][]} Table a header, then a row for each sentence and its translations
 *
 * @typedef {object} Sentence
 * @property {string} text
 * @property {string[]} tiles
 * @property {string[][]} orders
 * @property {Record<string, string>} hints
 *
 * @typedef {object} Option another order of a sentence
 * @property {"listed" | "derived" | "doubtful" | "rejected"} kind the first two win
 * @property {string[]} tiles
 * @property {string[]} pieces of it as a sentence: words that stay and words that moved, in turn
 * @property {boolean} [cut] it parts a chunk, so it cannot be built
 *
 * @typedef {[number, number]} Span a part of a sentence's text
 *
 * @typedef {object} ToCheck
 * @property {Option[]} options
 * @property {{ first?: string, last?: string }} marks how those tiles read, until it is confirmed
 * @property {boolean} confirmed
 * @property {string} note
 * @property {boolean} solvable
 * @property {string[]} tiles as they are dealt
 * @property {[string, Span][]} words
 * @property {Span[]} chunks
 * @property {Span[]} gaps
 * @property {string[]} decoys the teacher's
 * @property {Record<string, string>} decoy_faults
 *
 * @typedef {Sentence & { to_check: ToCheck }} Playable
 *
 * @typedef {object} Check what a teacher has changed about a sentence
 * @property {string} language
 * @property {string} text
 * @property {string[][]} [accepted]
 * @property {string[][]} [rejected]
 * @property {boolean} [confirmed]
 * @property {string} [note]
 * @property {Span[]} [chunks]
 * @property {Span[]} [gaps]
 * @property {string[]} [decoys]
 *
 * @typedef {object} Language
 * @property {string} code
 * @property {"ltr" | "rtl"} direction
 * @property {boolean} splittable
 * @property {Sample<Playable | Sentence & { stored: Check }>} playable the later ones come without
 *   their options
 * @property {Sample<Sentence>} words
 * @property {Sample<Sentence>} unplayable
 * @property {Playable[]} to_chunk those of them that have too many tiles
 * @property {Sample<Sentence>} filtered
 *
 * @typedef {{ label: string, samples: string[], language: string }} Column
 *
 * @typedef {object} Shape how a table was understood
 * @property {string | null} separator nothing where the format itself has cells
 * @property {string[]} separators
 * @property {boolean} header
 * @property {Column[]} columns
 * @property {{ key: string, text: string, kept: boolean }[]} found cut from running text
 *
 * @typedef {{ separator?: string, header?: boolean, languages?: string[],
 *   leave_out?: string[] }} Choices
 * @typedef {{ line: number, code: string, excerpt: string, limit: number }} Skipped
 *
 * @typedef {object} Preview
 * @property {Shape | null} shape
 * @property {Language[]} languages
 * @property {boolean} school_filter
 * @property {Sample<Skipped>} skipped
 * @property {Sample<Skipped>} warnings
 * @property {Table | null} table nothing if it is too large to edit
 * @property {{ row: number, skipped: Skipped }[]} to_mend the table's rows that were not read whole
 *
 * @typedef {Sentence & { line: number, mode: string, direction: "ltr" | "rtl", problem: string,
 *   doubt: string, detail: string, to_check: ToCheck | null, isMarked?: boolean }} OwnEntry
 *   `isMarked` is the page's own: whether it has a gap once the teacher's taps are counted
 *
 * @typedef {object} OwnList
 * @property {Shape | null} shape
 * @property {OwnEntry[]} entries
 * @property {{ mode: string, lines: number[] }[]} rounds
 * @property {Sample<Skipped>} skipped
 * @property {Sample<Skipped>} warnings
 * @property {Skipped | null} blocking the first skipped line that may not be left out
 * @property {{ code: string, values: Record<string, string | number> } | null} problem
 *
 * @typedef {object} DraftRow
 * @property {string[]} cells
 * @property {number} [from] its place among the rows of the table that was opened
 * @property {Skipped} [skipped]
 * @property {boolean} [clash] it was also changed elsewhere
 *
 * @typedef {object} Draft a lesson in the editor
 * @property {string} id its deck's, if it has one
 * @property {string} [name]
 * @property {string} [pasted]
 * @property {string[]} header
 * @property {DraftRow[]} rows
 * @property {Check[]} [checks] made in its preview, and not yet written into its rows
 * @property {{ table: Table, revision: string }} [opened] the stored deck as it was then
 *
 * @typedef {object} Source
 * @property {Blob} content
 * @property {string} file
 * @property {Choices} [choices]
 * @property {Check[]} [checks] to send with it
 * @property {string} [pasted]
 * @property {string} [name] for the deck
 * @property {Draft} [draft] that it was written from
 */

/**
 * @template Entry
 * @typedef {{ count: number, first: Entry[] }} Sample
 */

export {};
