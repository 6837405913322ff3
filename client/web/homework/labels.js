// The words for an assignment's terms, and for how a pupil stands.

import { languageName, region, t } from "../shell/i18n.js";
import { writtenDate } from "./dates.js";

/** @import { Attempt, Terms } from "./types.js" */

/** @param {Terms} terms */
export function termsLine({ mode, language, rounds, seconds }) {
  return [
    t(`mode.${mode}`),
    languageName(language),
    t("homework.rounds", { count: rounds }),
    seconds ? t("homework.timed", { seconds }) : t("homework.untimed"),
  ].join(" · ");
}

/** @param {Terms} terms */
export function dueLine({ due, zone, closed }) {
  if (closed) return t("homework.closed");
  if (due === null) return t("homework.noDate");
  return t(isOverdue(due) ? "homework.wasDue" : "homework.due", {
    date: writtenDate(due, zone, region),
  });
}

/** @param {number | null} due */
export function isOverdue(due) {
  return due !== null && due * 1000 < Date.now();
}

/**
 * @param {Attempt} attempt
 * @param {Terms} terms
 */
export function attemptState({ handed_in_at, late, rounds }, terms) {
  if (handed_in_at === null) return t("homework.soFar", { played: rounds, rounds: terms.rounds });
  return t(late ? "homework.late" : "homework.handedIn");
}

/** @param {string} code in two halves, to be read aloud */
export function spacedCode(code) {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}
