// The links to friends' groups that this browser has opened.

import { linkTo } from "../shell/router.js";
import { recall, remember } from "../shell/storage.js";
import { savedRoom } from "./saved-rooms.js";

const STORAGE_KEY = "groups";
const GROUPS_KEPT = 50;

/**
 * @typedef {object} GroupLink
 * @property {string} id
 * @property {string} name
 * @property {string} [link] its secret
 * @property {boolean} [made] by this browser's teacher key, which opens it too, and allows more
 */

/** @returns {GroupLink[]} the last to be opened first */
export function groupLinks() {
  return recall(STORAGE_KEY, []);
}

/** @param {string | null | undefined} id */
export function groupLink(id) {
  return groupLinks().find((group) => group.id === id);
}

/** @param {string} code */
export function groupOfRoom(code) {
  return groupLink(savedRoom(code).group);
}

/** @param {GroupLink} group */
export function keepGroup({ id, name, link, made }) {
  forgetGroup(id);
  remember(STORAGE_KEY, [{ id, name, link, made }, ...groupLinks()].slice(0, GROUPS_KEPT));
}

/** @param {string} id */
export function forgetGroup(id) {
  const others = groupLinks().filter((group) => group.id !== id);
  remember(STORAGE_KEY, others);
}

/**
 * The secret is in the fragment, which is never sent to a server.
 * @param {Pick<GroupLink, "id" | "link">} group
 */
export function groupAddress({ id, link }) {
  return linkTo({ page: "group", id }) + (link ? `#link=${link}` : "");
}
