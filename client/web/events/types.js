/**
 * @typedef {object} Programme
 * @property {string} mode
 * @property {string} language
 * @property {string | null} deck
 * @property {number} rounds
 * @property {number} seconds
 *
 * @typedef {object} Heat
 * @property {string} id
 * @property {string} name
 * @property {"waiting" | "running" | "played" | "voided"} state
 * @property {number | null} rank
 * @property {number | null} average
 * @property {number} pupils
 * @property {number} rounds that are scored
 * @property {number} under_way the share of the next that its players have built
 * @property {number} present
 * @property {(string | null)[]} riders
 *
 * @typedef {Heat & { final: boolean, class_id: string | null, matches: string[],
 *   removed: number }} OwnHeat
 *
 * @typedef {{ id: string, name: string, heat: string, rank: number, score: number, built: number,
 *   seconds: number }} Pupil
 *
 * @typedef {object} Overview
 * @property {string} id
 * @property {string} name
 * @property {Programme} programme
 * @property {OwnHeat[]} heats
 * @property {OwnHeat[]} voided
 * @property {Pupil[]} standings
 * @property {OwnHeat | null} final
 * @property {Pupil[]} final_standings
 * @property {string[]} finalists
 * @property {Record<string, { queue: string[], size: number }>} qualifying
 *
 * @typedef {object} Hall
 * @property {string} name
 * @property {number} rounds
 * @property {Heat[]} heats
 * @property {{ name: string, character: string | null, heat: string, rank: number,
 *   score: number }[]} leaders
 * @property {boolean} decided
 * @property {string | null} final_room
 *
 * @typedef {object} Organising what the parts of the organiser's page share
 * @property {string} path the event's route
 * @property {() => Promise<void>} refresh
 */

export {};
