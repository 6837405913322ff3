// What the server sends of a class's term. Days are written as "2026-11-30".

/**
 * @typedef {{ right: number, asked: number, items: number, percent: number, few: boolean }} Share
 * @typedef {{ monday: string, lessons: Share | null, homework: Share | null }} Week
 * @typedef {{ first: string, last: string, accuracy: Share }} Stretch weeks with enough answers
 * @typedef {{ kind: string, name: string, accuracy: Share, weeks: Week[], trend: Stretch[] }} Subject
 *
 * @typedef {object} Counts
 * @property {number} expected
 * @property {number} handed_in
 * @property {number} late
 * @property {number} missing
 * @property {number | null} percent
 *
 * @typedef {object} Cell
 * @property {"done" | "late" | "started" | "missing" | "to_do" | "excused"} state
 * @property {number} [rounds]
 * @property {number} [score]
 * @property {number} [percent]
 * @property {string} [match]
 *
 * @typedef {{ code: string, name: string, rounds: number, day: string, counts: Counts }} Column
 *
 * @typedef {object} Row
 * @property {string} id
 * @property {string} name
 * @property {boolean} listed
 * @property {{ played: number, right: number, asked: number, percent: number | null }} lessons
 * @property {Counts} homework
 * @property {(Cell | null)[]} cells
 *
 * @typedef {{ language: string, met: number, mastered: number, to_practise: string[] }} Memory
 *
 * @typedef {object} Term
 * @property {string} name the class's
 * @property {string} first
 * @property {string} last
 * @property {number} lessons
 * @property {Column[]} assignments
 * @property {Row[]} pupils
 * @property {Subject[]} subjects all answers together come first
 * @property {{ pupils: number, assignments: number }} left_out
 * @property {Memory} memory on a pupil's own page
 */

/**
 * @typedef {object} Place
 * @property {string} id the class's
 * @property {Record<string, string>} days `first` and `last`, where the teacher has chosen them
 * @property {string} path of the term's routes
 * @property {URLSearchParams} query for those
 */

export {};
