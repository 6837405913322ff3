// Levels, topics and grammar points by name. Load this folder's strings first.

import { hasString, t } from "../shell/i18n.js";

/** @typedef {"level" | "topic" | "grammar"} Kind */

/**
 * A teacher's own tag is its own name.
 * @param {string} kind
 * @param {string} tag
 */
export function tagName(kind, tag) {
  const key = `tags.${kind}.${tag}`;
  return hasString(key) ? t(key) : tag;
}
