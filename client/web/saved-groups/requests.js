// Making a group and asking things of it, for its page, the new-room form and a podium.

import { keepGroup } from "../room/group-links.js";
import { api } from "../shell/api.js";
import { askForText } from "../shell/dialogs.js";
import { loadStrings, t } from "../shell/i18n.js";
import { learnerKey } from "../shell/storage.js";

/** @import { GroupLink } from "../room/group-links.js" */

const MAX_NAME_LENGTH = 60; // as the server has it
/** The details of refusals that have words of their own. */
const WORDED = ["groups", "grouped", "playing"];

/**
 * Throws an `ApiError`, or an error that is worded already.
 * @param {Omit<GroupLink, "name">} group
 * @param {string} method
 * @param {string} [path] below the group's own
 * @param {unknown} [body]
 */
export function askGroup({ id, link, made }, method, path = "", body = undefined) {
  const call = { method, body, token: made ? undefined : link, learner: learnerKey() };
  return api(`api/groups/${encodeURIComponent(id)}${path}`, call).catch(worded);
}

/**
 * Asks for its name first; nothing if that is cancelled.
 * @param {{ settings: Record<string, unknown> } | { match: string }} source
 * @returns {Promise<GroupLink | undefined>}
 */
export async function makeGroup(source) {
  const name = await askForGroupName("");
  if (!name) return;
  const group = await api("api/groups", { body: { name, ...source } }).catch(worded);
  keepGroup({ ...group, made: true });
  return group;
}

/**
 * Empty when cancelled.
 * @param {string} value
 */
export async function askForGroupName(value) {
  await loadStrings("saved-groups");
  let label = t("group.name");
  while (true) {
    const typed = await askForText({ title: t("group.naming"), label, value });
    if (typed === null) return "";
    value = typed.trim();
    if (value && [...value].length <= MAX_NAME_LENGTH) return value;
    label = t("group.name.invalid", { most: MAX_NAME_LENGTH });
  }
}

/**
 * @param {any} error
 * @returns {Promise<never>}
 */
async function worded(error) {
  if (!WORDED.includes(error.detail)) throw error;
  await loadStrings("saved-groups");
  throw new Error(t(`group.refused.${error.detail}`));
}
