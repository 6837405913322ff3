// The tables of a match's report.

import { teamName } from "../race/players.js";
import { formatNumber, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import {
  accuracyBar,
  accuracyColumn,
  nameTag,
  numberColumn,
  puzzleText,
  table,
  timeColumn,
} from "./tables.js";

/** @import { Pupil, Report } from "./types.js" */

const pupilMarkup = template(`
  <div class="reports-pupil">
    <span data-part="name"></span> <span class="badge" data-part="team"></span>
    <span class="badge" data-part="challenge"></span>
    <details data-part="missed"><summary data-part="count"></summary><ul data-part="items"></ul></details>
  </div>`);

/** @param {Report} report */
export function byTopic({ topics }) {
  return table(wording("topics"), topics, [
    {
      heading: t("reports.pattern"),
      kind: "label",
      cell: ({ topic }) => t(`reports.pattern.${topic}`),
    },
    accuracyColumn(),
  ]);
}

/** @param {Report} report */
export function byItem({ items, match }) {
  const timed = items.some(({ seconds }) => seconds !== null);
  return table(wording("items"), items, [
    {
      heading: t("reports.item"),
      kind: "label",
      cell: ({ item }) => puzzleText(item, match.language),
    },
    accuracyColumn(),
    ...(timed ? [timeColumn(items)] : []),
    ...helpColumns(items),
  ]);
}

/** @param {Report} report */
export function byRound({ rounds, match }) {
  return table(wording("rounds"), rounds, [
    numberColumn(t("reports.round"), ({ number }) => number),
    {
      heading: t("reports.answer"),
      kind: "label",
      cell: ({ answer }) => puzzleText(answer, match.language),
    },
    {
      heading: t("reports.solved"),
      kind: "chart",
      cell: ({ solved, played }) => accuracyBar({ right: solved, asked: played }),
    },
    timeColumn(rounds),
  ]);
}

/** @param {Report} report */
export function byTeam({ teams }) {
  return table(wording("teams"), teams, [
    { heading: t("reports.team"), kind: "label", cell: ({ team }) => teamName(team) },
    numberColumn(t("reports.members"), ({ size }) => size),
    numberColumn(t("reports.score"), ({ score }) => score),
  ]);
}

/** @param {Report} report */
export function byPupil({ pupils, match }) {
  return table(wording("pupils"), pupils, [
    {
      heading: t("reports.rank"),
      kind: "number",
      cell: ({ rank, score }) => (score > 0 ? formatNumber(rank) : "–"),
    },
    { heading: t("reports.name"), kind: "label", cell: (own) => pupil(own, match.language) },
    numberColumn(t("reports.score"), ({ score }) => score),
    accuracyColumn(),
    timeColumn(pupils),
    ...helpColumns(pupils),
  ]);
}

/**
 * One, if anyone had help.
 * @template {{ helps: number }} Row
 * @param {Row[]} rows
 */
function helpColumns(rows) {
  const helps = (/** @type {Row} */ row) => row.helps;
  return rows.some(helps) ? [numberColumn(t("reports.helps"), helps)] : [];
}

/**
 * @param {Pupil} pupil
 * @param {string} language
 */
function pupil({ name, team, missed, challenge }, language) {
  const { root, part } = pupilMarkup();
  part("name").append(nameTag(name));
  part("team").hidden = team === null;
  part("team").textContent = team === null ? "" : teamName(team);
  part("challenge").hidden = !challenge;
  part("challenge").textContent = challenge && t(`reports.challenge.${challenge}`);
  part("missed").hidden = !missed.length;
  part("count").textContent = t("reports.missed", { count: missed.length });
  for (const item of missed) {
    const line = document.createElement("li");
    line.append(puzzleText(item, language));
    part("items").append(line);
  }
  return root;
}

/** @param {string} name */
function wording(name) {
  return { title: t(`reports.by.${name}`), note: t(`reports.by.${name}.note`) };
}
