import { languageName, locale, t } from "../shell/i18n.js";

/** @import { Match } from "./types.js" */

const percents = new Intl.NumberFormat(locale, { style: "percent" });
// The browser's own region writes dates, where it speaks the interface's language.
const region = navigator.languages.find((tag) => tag.split("-")[0] === locale) ?? locale;
const dates = new Intl.DateTimeFormat(region, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return percents.format(share);
}

/** @param {Match} match */
export function matchTitle(match) {
  const [mode, language] = [t(`mode.${match.mode}`), languageName(match.language)];
  const title = match.mode === "plural" ? mode : t("reports.match", { mode, language });
  return match.review ? `${t("reports.review")} · ${title}` : title;
}

/** @param {Match} match */
export function matchFacts(match) {
  const facts = [
    dates.format(match.played_at * 1000),
    t("reports.players", { count: match.pupils }),
    t("reports.rounds", { count: match.rounds }),
  ];
  if (match.kind === "practice") facts.push(t("reports.practice"));
  else if (!match.finished) facts.push(t("reports.unfinished"));
  if (match.appeals) facts.push(t("reports.appeals.waiting", { count: match.appeals }));
  return facts.join(" · ");
}
