// What this browser holds for each room that it has been in.

import { api } from "../shell/api.js";
import { newSecret, recall, remember } from "../shell/storage.js";

const ROOMS_KEPT = 30;

/**
 * @import { RoomState } from "#protocol"
 * @import { Room } from "./room.js"
 *
 * @typedef {Pick<RoomState, "code" | "settings" | "rules">} RoomInfo
 *
 * @typedef {object} Ticket
 * @property {string} [host] the host's token
 * @property {string} [seat] the seat's token
 * @property {string} [offered] the token proposed for a new seat, kept in case the welcome is lost
 * @property {{ token: string, role: string, offered: string }} [trial] not yet welcomed
 * @property {string} [name]
 * @property {boolean} [renaming] the name was given after the seat was taken
 * @property {boolean} [left]
 * @property {"wide" | "tall"} [board] the shape that the play area chose
 * @property {number} [seen] the last welcome, in ms since 1970
 */

/**
 * A code as it was issued, whatever case, spaces and dashes it was typed with, or from a link.
 * @param {string} typed
 */
export function asCode(typed) {
  return (/[?&]room=(\w*)/i.exec(typed)?.[1] ?? typed)
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

/**
 * @param {string} code
 * @returns {Ticket}
 */
export function ticketFor(code) {
  return tickets().get(code) ?? {};
}

/**
 * @param {string} code
 * @param {Ticket} changes
 */
export function updateTicket(code, changes) {
  const all = tickets();
  const ticket = { ...all.get(code), ...changes };
  all.delete(code);
  remember("tickets", [...all, [code, ticket]].slice(-ROOMS_KEPT));
}

/**
 * The next join tries a token from a link or a seat code. It replaces nothing until it is welcomed.
 * @param {string} code
 * @param {string} token
 */
export function tryToken(code, token, role = "player") {
  if (ticketFor(code).trial?.token === token) return; // its welcome may have been lost
  updateTicket(code, { trial: { token, role, offered: newSecret() } });
}

/**
 * Asks for a room's settings. A token gets an answer however many wrong codes neighbours have tried.
 * @param {string} code
 * @returns {Promise<RoomInfo>}
 */
export function lookUp(code) {
  const { host, seat, offered, trial } = ticketFor(code);
  const ask = (/** @type {string | undefined} */ token) =>
    api(`api/rooms/${encodeURIComponent(code)}`, { token: encodeURIComponent(token ?? "") });
  return ask(host ?? seat ?? offered).catch((error) => {
    if (trial && error.code === "too_fast") return ask(trial.token);
    throw error;
  });
}

/** @param {string} code */
export function forgetSeat(code) {
  updateTicket(code, { seat: undefined, offered: undefined, renaming: false });
}

/**
 * A seat that has played keeps its score, so its token is kept too.
 * @param {Room} room
 */
export function leave(room) {
  room.send({ type: "leave" });
  updateTicket(room.code, { left: true });
}

/**
 * @param {string} code
 * @param {string} name
 */
export function chooseName(code, name) {
  if (name) remember("name", name);
  const { seat } = ticketFor(code);
  updateTicket(code, { name, renaming: Boolean(seat && name), left: false });
}

/** @returns {Map<string, Ticket>} oldest first */
export function tickets() {
  return new Map(recall("tickets", []));
}
