// What the server's homework routes send. Times are seconds since 1970.

/**
 * @typedef {object} Terms
 * @property {string} code
 * @property {string} name
 * @property {string} mode
 * @property {string} language
 * @property {"translate" | "listen"} prompt
 * @property {number} rounds
 * @property {number | null} seconds of a round; null if it is untimed
 * @property {number} attempts that each pupil has
 * @property {number | null} due
 * @property {string} zone the teacher's
 * @property {boolean} closed
 * @property {string} ghosts "named", "unnamed" or "off"
 *
 * @typedef {{ rounds: number, score: number, right: number, asked: number, late: boolean }} Work
 * @typedef {Work & { id: string, worked_at: number | null, handed_in_at: number | null }} Attempt
 *
 * @typedef {object} Standing
 * @property {string} id
 * @property {string} name
 * @property {boolean} listed
 * @property {boolean} done
 * @property {string | null} counted the id of the attempt whose figures these are
 * @property {Attempt[]} attempts
 * @property {number} withdrawn how many more they have used, and deleted
 * @typedef {Standing & Work} Pupil
 *
 * @typedef {Terms & { known_by: "roster" | "key", you: Pupil }} Homework
 * @typedef {Terms & { class_id: string | null, done: number, appeals: number }} Listed
 *
 * @typedef {object} Appeal
 * @property {string} item
 * @property {string} form
 * @property {string} written
 * @property {number} asked
 * @property {boolean | null} accepted
 *
 * @typedef {object} ForTeacher
 * @property {string | null} class_id
 * @property {string | null} class_name
 * @property {Pupil[]} pupils
 * @property {number} excused how many on the list played the match that it makes up for
 * @property {Appeal[]} appeals
 * @property {number} now by the server's clock
 * @typedef {Terms & ForTeacher} Report
 */

export {};
