import { api } from "../shell/api.js";
import { locale } from "../shell/i18n.js";
import { navigate } from "../shell/router.js";
import { chooseName, updateSavedRoom } from "./saved-rooms.js";

/**
 * Makes a room and goes there as its host. Throws an `ApiError`.
 * @param {Record<string, unknown>} settings
 * @param {string} [name] of a host who plays
 */
export async function createRoom(settings, name = "") {
  enterAsHost(await api("api/rooms", { body: { name_language: locale, ...settings } }), name);
}

/**
 * @param {{ code: string, host_token: string, rules: { console: boolean } }} ticket of a new room
 * @param {string} [name]
 */
export function enterAsHost({ code, host_token, rules }, name = "") {
  updateSavedRoom(code, { host: host_token });
  if (name) chooseName(code, name);
  navigate(rules.console ? { room: code, view: "console" } : { room: code });
}
