// The tokens and the name that this browser holds for each room that it has been in.

import { api } from "../shell/api.js";
import { newSecret, recall, remember } from "../shell/storage.js";

const STORAGE_KEY = "tickets";
const ROOMS_KEPT = 30;

/**
 * @import { RoomState } from "#protocol"
 *
 * @typedef {Pick<RoomState, "code" | "settings" | "rules"> & KnownBy} RoomInfo
 * @typedef {{ known_by?: "roster" | "key" | null, class_id?: string }} KnownBy
 *
 * @typedef {object} SavedRoom
 * @property {string} [host] the host's token
 * @property {string} [seat] the seat's token
 * @property {string} [offered] the token proposed for a new seat, kept in case the welcome is lost
 * @property {{ token: string, role: string, offered: string }} [trial] not yet welcomed
 * @property {string} [name]
 * @property {string} [learner] the key of whoever plays here
 * @property {boolean} [renaming] the name was given after the seat was taken
 * @property {string} [group] the id of the group whose link led here
 * @property {string} [homework] the code of the assignment that it is an attempt at
 * @property {string} [dare] the id of the link to the run that it races
 * @property {boolean} [left]
 * @property {"wide" | "tall"} [board] the shape that the play area chose
 * @property {number} [seen] the last welcome, in ms since 1970
 */

/**
 * A code as it was issued, whatever case, spaces and dashes it was typed with, or from a link.
 * @param {string} typed
 */
export function normalizeCode(typed) {
  return (/[?&](?:room|homework)=(\w*)/i.exec(typed)?.[1] ?? typed)
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

/**
 * @param {string} code
 * @returns {SavedRoom}
 */
export function savedRoom(code) {
  return savedRooms().get(code) ?? {};
}

/**
 * @param {string} code
 * @param {SavedRoom} changes
 */
export function updateSavedRoom(code, changes) {
  const all = savedRooms();
  const saved = { ...all.get(code), ...changes };
  all.delete(code);
  remember(STORAGE_KEY, [...all, [code, saved]].slice(-ROOMS_KEPT));
}

/**
 * The next join tries a token from a link or a seat code. It replaces nothing until it is welcomed.
 * @param {string} code
 * @param {string} token
 */
export function tryToken(code, token, role = "player") {
  if (savedRoom(code).trial?.token === token) return; // its welcome may have been lost
  updateSavedRoom(code, { trial: { token, role, offered: newSecret() } });
}

/**
 * Asks for a room's settings. A token gets an answer however many wrong codes neighbours have tried.
 * @param {string} code
 * @returns {Promise<RoomInfo>}
 */
export function lookUpRoom(code) {
  const { host, seat, offered, trial } = savedRoom(code);
  const ask = (/** @type {string | undefined} */ token) =>
    api(`api/rooms/${encodeURIComponent(code)}`, { token: encodeURIComponent(token ?? "") });
  return ask(host ?? seat ?? offered).catch((error) => {
    if (trial && error.code === "too_fast") return ask(trial.token);
    throw error;
  });
}

/** @param {string} code */
export function forgetSeat(code) {
  updateSavedRoom(code, { seat: undefined, offered: undefined, renaming: false });
}

/**
 * @param {string} code
 * @param {string} name
 */
export function chooseName(code, name) {
  if (name) remember("name", name);
  const { seat } = savedRoom(code);
  updateSavedRoom(code, { name, renaming: Boolean(seat && name), left: false });
}

/**
 * A name that was refused is not offered again, here or in another room.
 * @param {string} code
 */
export function forgetName(code) {
  remember("name", "");
  updateSavedRoom(code, { name: undefined, renaming: false });
}

/** @returns {Map<string, SavedRoom>} oldest first */
export function savedRooms() {
  return new Map(recall(STORAGE_KEY, []));
}
