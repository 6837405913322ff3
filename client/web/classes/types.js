/**
 * @import { League } from "../reports/types.js"
 *
 * @typedef {{ id: string, name: string, label: string, signed_in: boolean, has_slip: boolean }} Pupil
 * @typedef {{ id: string, name: string }} Guest who has done homework, and played no lesson
 * @typedef {League & { pupils: Pupil[], guests: Guest[], slips_only: boolean, alike: string[][] }} Stored
 *
 * @typedef {object} Page
 * @property {Stored} stored
 * @property {string} path of the class's routes
 * @property {(route: string, body?: object, method?: string) => Promise<void>} change and redraw
 * @property {() => Promise<void>} redraw
 * @property {(screen: Node) => void} show in place of the page
 */

export {};
