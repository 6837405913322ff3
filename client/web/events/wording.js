import { formatNumber, languageName, t } from "../shell/i18n.js";

/** @import { Heat, Programme } from "./types.js" */

/** @param {Programme} programme */
export function describeProgramme({ mode, language, rounds }) {
  const length = t("events.rounds", { count: rounds });
  return [t(`mode.${mode}`), languageName(language), length].join(" · ");
}

/**
 * @param {Pick<Heat, "state" | "rounds">} heat
 * @param {number} total rounds
 */
export function describeState({ state, rounds }, total) {
  const partly = state !== "voided" && rounds < total && (rounds > 0 || state === "running");
  if (!partly) return t(`events.state.${state}`);
  return `${t(`events.state.${state}`)} · ${t("events.roundsOf", { rounds, total })}`;
}

/**
 * With its tenth, by which two classes may differ.
 * @param {Heat} heat
 */
export function describeAverage({ average }) {
  return average === null ? "" : formatNumber(average);
}
