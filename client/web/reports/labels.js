import { languageName, locale, region, t } from "../shell/i18n.js";

/** @import { Match } from "./types.js" */

const STARTER = "starter"; // no other deck may have this name

const percents = new Intl.NumberFormat(locale, { style: "percent" });
const dates = new Intl.DateTimeFormat(region, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return percents.format(share);
}

/** @param {{ mode: string, language: string }} played */
export function gameTitle({ mode, language }) {
  const names = { mode: t(`mode.${mode}`), language: languageName(language) };
  return mode === "plural" ? names.mode : t("reports.match", names);
}

/** @param {string | null} name */
export function deckTitle(name) {
  return name === STARTER ? t("reports.starter") : (name ?? "");
}

/** @param {Match} match */
export function matchTitle(match) {
  const parts = [match.review ? t("reports.review") : "", deckTitle(match.deck), gameTitle(match)];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Match} match */
export function matchFacts(match) {
  const facts = [
    dates.format(match.played_at * 1000),
    t("reports.players", { count: match.pupils }),
    t("reports.rounds", { count: match.rounds }),
  ];
  if (match.kind === "homework") facts.push(t("reports.kind.homework"));
  else if (match.kind === "practice") facts.push(t("reports.practice"));
  else if (!match.finished) facts.push(t("reports.unfinished"));
  if (match.appeals) facts.push(t("reports.appeals.waiting", { count: match.appeals }));
  return facts.join(" · ");
}
