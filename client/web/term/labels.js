// The words for a term's days, subjects and shares.

import { deckTitle, percent } from "../reports/labels.js";
import { hasString, isolated, region, t } from "../shell/i18n.js";
import { tagName } from "../tags/names.js";

/** @import { Cell, Column, Share, Subject, Term } from "./types.js" */

// The server has found the day in the teacher's zone, so no other may move it.
const days = new Intl.DateTimeFormat(region, { day: "numeric", month: "short", timeZone: "UTC" });
const fullDays = new Intl.DateTimeFormat(region, { dateStyle: "long", timeZone: "UTC" });

/** @param {string} day */
export function shortDay(day) {
  return days.format(Date.parse(day));
}

/** @param {Term} term */
export function periodLine(term) {
  const [first, last] = [term.first, term.last].map((day) => fullDays.format(Date.parse(day)));
  return first === last ? first : t("term.period", { first, last });
}

/** @param {number | null | undefined} whole from 0 to 100 */
export function writtenPercent(whole) {
  return typeof whole === "number" ? percent(whole / 100) : "–";
}

/** @param {{ right: number, asked: number }} share */
export function counted({ right, asked }) {
  return t("reports.share", { right, asked });
}

/**
 * Too few answers get no percentage.
 * @param {Share} share
 */
export function shareLine(share) {
  if (share.few) return counted(share);
  return `${isolated(writtenPercent(share.percent))} (${counted(share)})`;
}

/** @param {Subject} subject */
export function subjectName({ kind, name }) {
  if (kind === "all") return t("term.kind.all");
  if (kind === "list") return deckTitle(name);
  if (kind === "lesson") return t("term.lessonOn", { day: shortDay(name) });
  if (kind === "topic" || kind === "grammar") return tagName(kind, name);
  const key = `${kind === "activity" ? "mode" : "reports.pattern"}.${name}`;
  return hasString(key) ? t(key) : name;
}

/**
 * @param {Cell} cell
 * @param {Column} column
 */
export function cellFigure({ state, percent, rounds = 0 }, column) {
  if (state === "started") return counted({ right: rounds, asked: column.rounds });
  return percent === undefined ? "" : writtenPercent(percent);
}
