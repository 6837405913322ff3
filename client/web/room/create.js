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
  const { code, host_token, rules } = await api("api/rooms", {
    body: { name_language: locale, ...settings },
  });
  updateSavedRoom(code, { host: host_token });
  if (name) chooseName(code, name);
  navigate(rules.console ? { room: code, view: "console" } : { room: code });
}
