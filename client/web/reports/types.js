// What the server's report routes send.

/**
 * @typedef {object} Ruling
 * @property {string} id
 * @property {string} language
 * @property {string} item
 * @property {string} form
 * @property {boolean} accepted
 * @property {number} ruled_at
 *
 * @typedef {object} Match
 * @property {string} id
 * @property {string} room
 * @property {"friends" | "class" | "practice" | "homework"} kind
 * @property {string} mode
 * @property {string} language
 * @property {number} played_at seconds since 1970
 * @property {boolean} finished
 * @property {boolean} review
 * @property {boolean} exam
 * @property {boolean} nicknames
 * @property {string | null} class_id
 * @property {string | null} deck its name at the time
 * @property {boolean} has_setup
 * @property {number} pupils
 * @property {number} rounds
 * @property {number} appeals that wait for a ruling
 *
 * @typedef {object} Claim
 * @property {string} item
 * @property {string} form
 * @property {string} written
 * @property {number} had
 * @property {number} asked
 * @property {boolean | null} accepted
 * @property {boolean} may_rule
 *
 * @typedef {{ id: string, name: string }} SchoolClass
 * @typedef {{ name: string, rank: number, score: number, built: number }} Placed
 * @typedef {SchoolClass & { matches: number, places: (Placed & { id: string, matches: number })[] }} League
 *
 * @typedef {{ right: number, asked: number }} Accuracy
 * @typedef {{ seconds: number | null }} Timed the median time to solve
 * @typedef {Accuracy & Timed & { helps: number }} Work
 * @typedef {Placed & Work & { team: number | null, missed: string[], challenge: string | null }} Pupil
 * @typedef {Timed & { number: number, answer: string, solved: number, played: number }} Round
 * @typedef {{ written: string, count: number, wrong: boolean }} Mistake
 * @typedef {Work & { item: string, mistakes: Mistake[] }} Item
 *
 * @typedef {object} Report
 * @property {boolean} may_delete false by the link of a heat, whose results are the organiser's
 * @property {Match} match
 * @property {{ team: number, size: number, score: number }[]} teams
 * @property {Pupil[]} pupils best first
 * @property {Round[]} rounds
 * @property {Item[]} items hardest first, as are the topics
 * @property {(Accuracy & { topic: string })[]} topics
 * @property {Claim[]} claims appeals first
 */

export {};
