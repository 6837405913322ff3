// What this browser holds for each room that it has been in.

import { api } from "../shell/api.js";
import { recall, remember } from "../shell/storage.js";

const ROOMS_KEPT = 30;

/**
 * @typedef {object} Ticket
 * @property {string} [host] the host's token
 * @property {string} [seat] the seat's token, or a handover token until the first welcome
 * @property {string} [offered] the token proposed for a new seat, kept in case the welcome is lost
 * @property {string} [name]
 * @property {number} [seen] when this browser was last in the room, in ms since 1970
 */

/**
 * A code as it was issued, whatever case, spaces and dashes it was typed with, or from a link.
 * @param {string} typed
 */
export function asCode(typed) {
  return (/[?&]room=([^&#\s]*)/i.exec(typed)?.[1] ?? typed)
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
 * Asks for a room's settings. A token gets an answer however many wrong codes neighbours have tried.
 * @param {string} code
 * @param {string} [token]
 */
export function lookUp(code, token) {
  const { seat, host, offered } = ticketFor(code);
  return api(`api/rooms/${encodeURIComponent(code)}`, {
    token: host ?? seat ?? token ?? offered ?? null,
  });
}

/** @param {string} code */
export function forgetSeat(code) {
  updateTicket(code, { seat: undefined, offered: undefined, name: undefined });
}

/**
 * @param {string} code
 * @param {string} name
 */
export function chooseName(code, name) {
  remember("name", name);
  updateTicket(code, { name });
}

/** @returns {Map<string, Ticket>} oldest first */
export function tickets() {
  return new Map(recall("tickets", []));
}
