// What the server sends for the desk.

/**
 * @import { Deck } from "../decks/types.js"
 * @import { Listed } from "../homework/types.js"
 * @import { Match } from "../reports/types.js"
 *
 * @typedef {{ id: string, name: string }} Named
 * @typedef {{ mode: string, language: string, class_id: string | null }} Played
 * @typedef {Played & { kind: string, deck: string | null }} Settings
 * @typedef {Named & { settings: Settings, own_list: boolean, deck_name: string }} Setup
 *
 * @typedef {object} RoomFacts
 * @property {string} code
 * @property {string | null} deck its name
 * @property {boolean} console
 * @property {number} round 0 in the lobby
 * @property {boolean} finished
 * @property {number} players
 * @typedef {Played & RoomFacts} OpenRoom
 *
 * @typedef {object} Desk
 * @property {OpenRoom[]} rooms
 * @property {Setup[]} setups
 * @property {(Deck & { linked: boolean })[]} decks
 * @property {Named[]} classes
 * @property {Named[]} events
 * @property {Named[]} groups
 * @property {Match[]} matches
 * @property {Listed[]} assignments
 */

export {};
