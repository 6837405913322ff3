/**
 * @import { RoomSettings } from "#protocol"
 *
 * @typedef {object} Group what `GET /api/groups/ID` gives, and the link that opened it
 * @property {string} id
 * @property {string} name
 * @property {string} [link]
 * @property {boolean} [made]
 * @property {RoomSettings} settings
 * @property {number} own_items
 * @property {{ name: string, bundled: boolean } | null} deck nothing for the default, or if deleted
 * @property {{ players: string[] } | null} tonight
 * @property {{ place: string | null, sets_up: boolean, manages: boolean }} you
 * @property {{ id: string, name: string, rank: number, score: number, matches: number }[]} places
 * @property {Record<string, number>} wins
 * @property {{ began_at: number, scores: { name: string, score: number }[] }[]} evenings
 * @property {number} evening_count
 * @property {{ kind: string, names: string[], value: number }[]} records
 */

export {};
