// Each chart is a table with bars in its cells, so it reads aloud and prints as it stands.

import { formatNumber, t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";
import { percent } from "./labels.js";

/** @import { Accuracy, Timed } from "./types.js" */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} heading
 * @property {"label" | "number" | "chart"} kind a label names its row
 * @property {(row: Row) => Node | string} cell
 */

const WEAK_BELOW = 0.5;

const tableMarkup = template(`
  <section class="card stack">
    <h2 data-part="title"></h2>
    <p class="muted" data-part="note"></p>
    <table class="table reports-table"><thead data-part="head"></thead><tbody data-part="body"></tbody></table>
  </section>`);

const barMarkup = template(`
  <span class="reports-measure">
    <span class="reports-figure"><b data-part="figure"></b> <small data-part="detail"></small></span>
    <span class="reports-bar" data-part="bar"></span>
  </span>`);

/**
 * @template Row
 * @param {{ title: string, note: string }} wording
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns
 */
export function table({ title, note }, rows, columns) {
  const { root, part } = tableMarkup();
  part("title").textContent = title;
  part("note").textContent = note;
  const headings = columns.map(({ kind, heading }) => cell(kind, heading, "col"));
  part("head", HTMLTableSectionElement)
    .insertRow()
    .append(...headings);
  for (const row of rows) {
    const line = document.createElement("tr");
    for (const column of columns) {
      line.append(cell(column.kind, column.cell(row), column.kind === "label" ? "row" : ""));
    }
    part("body").append(line);
  }
  return root;
}

/**
 * @template Row
 * @param {string} heading
 * @param {(row: Row) => number} value
 * @returns {Column<Row>}
 */
export function numberColumn(heading, value) {
  return { heading, kind: "number", cell: (row) => formatNumber(value(row)) };
}

/** @returns {Column<Accuracy>} */
export function accuracyColumn() {
  return { heading: t("reports.right"), kind: "chart", cell: accuracyBar };
}

/**
 * @param {Timed[]} rows the slowest fills its bar
 * @returns {Column<Timed>}
 */
export function timeColumn(rows) {
  const slowest = Math.max(1, ...rows.map(({ seconds }) => seconds ?? 0));
  return {
    heading: t("reports.time"),
    kind: "chart",
    cell: ({ seconds }) =>
      seconds === null ? "–" : bar("plain", seconds / slowest, t("reports.seconds", { seconds })),
  };
}

/** @param {Accuracy} accuracy */
export function accuracyBar({ right, asked }) {
  if (!asked) return "–";
  const share = right / asked;
  const tone = share < WEAK_BELOW ? "weak" : "sound";
  return bar(tone, share, percent(share), t("reports.share", { right, asked }));
}

/**
 * @param {"plain" | "weak" | "sound"} tone
 * @param {number} share from 0 to 1
 * @param {string} figure
 * @param {string} [detail]
 */
export function bar(tone, share, figure, detail = "") {
  const { root, part } = barMarkup();
  root.classList.toggle("detailed", detail !== "");
  part("figure").textContent = figure;
  part("detail").textContent = detail;
  part("bar").classList.add(`reports-${tone}`);
  part("bar").style.setProperty("--share", String(share));
  return root;
}

/** @param {string} name */
export function nameTag(name) {
  const tag = document.createElement("bdi");
  tag.textContent = name;
  tag.translate = false;
  return tag;
}

/**
 * @param {string} text
 * @param {string} language
 */
export function puzzleText(text, language) {
  const tag = document.createElement("bdi");
  setPuzzleText(tag, text, language);
  return tag;
}

/**
 * @param {string} kind
 * @param {Node | string} content
 * @param {string} scope what it is the heading of, if anything
 */
function cell(kind, content, scope) {
  const element = document.createElement(scope ? "th" : "td");
  if (scope) element.scope = scope;
  element.className = kind === "number" ? kind : `reports-${kind}`;
  element.append(content);
  return element;
}
