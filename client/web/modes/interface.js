// What the client asks of a mode: the default export of its folder's `index.js`. Beside it,
// `glimpse.js` exports `glimpse(round, size)`, which makes a `Glimpse` for onlookers and rivals,
// and may export `STYLE`, the path of a stylesheet that only its glimpses need.

/**
 * @import { Hand, Reveal, RoomSettings } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

/**
 * @typedef {object} Mode
 * @property {(round: any, room: Room, signal: AbortSignal) => PlayArea} play
 *   Called for every `round` frame, so also after a reconnect. The signal ends the old area.
 * @property {(reveal: Reveal, room: Room, signal: AbortSignal) => HTMLElement} reveal
 *   What goes below the answer: other forms, a translation, the winner's way there.
 * @property {() => SettingsFields} settings
 * @property {() => HTMLElement} howTo Ten seconds' worth, with nothing to press. What holds
 *   only when scoring by race is marked `data-race`.
 * @property {string[]} [errors] Error codes that the play area shows itself, so no toast does.
 * @property {boolean} [showsAnswer] Whether `reveal` stands in for the answer as a headline.
 * @property {(topic: string) => string} [topicName] Names a key of a seat's `accuracy`.
 */

/**
 * @typedef {object} PlayArea
 * @property {HTMLElement} element Fills a size container, so `cqw` and `cqh` measure its room.
 * @property {(locked: boolean) => void} setLocked Locked while done, paused or offline.
 * @property {() => void} [focus] Called once the element is on the page.
 *
 * @typedef {"small" | "large" | "whole"} GlimpseSize One of many; one of a few; one to talk about.
 *
 * @typedef {object} Glimpse
 * @property {HTMLElement} element Fits a size container of any shape, from 64 px to a screen.
 * @property {(glimpse: any) => void} update
 * @property {boolean} [flows] It has words, so it takes the height that they need instead.
 * @property {(hand: Hand) => void} [hand] Whoever shows it then follows its player.
 * @property {(solution: any, signal: AbortSignal) => void} [replay]
 *
 * @typedef {object} SettingsFields
 * @property {HTMLElement} element
 * @property {() => Partial<RoomSettings>} read
 */

export {};
