// Pupils by assignment. Each state has its word, so that the grid reads without colour.

import { t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";
import { cellFigure, counted, shortDay, writtenPercent } from "./labels.js";

/** @import { Cell, Column, Counts, Row, Term } from "./types.js" */

const markup = template(`
  <section class="card stack">
    <h2 data-t="term.pupils"></h2>
    <p class="muted" data-part="about"></p>
    <p class="muted" data-part="leftOut"></p>
    <div class="term-scroll" tabindex="0" role="region" data-t-label="term.pupils">
      <table class="table term-grid">
        <thead>
          <tr data-part="head">
            <th scope="col" data-t="reports.name"></th>
            <th scope="col" data-t="term.lessons"></th>
            <th scope="col" data-part="homework" data-t="term.homework"></th>
          </tr>
        </thead>
        <tbody data-part="rows"></tbody>
        <tfoot data-part="foot">
          <tr data-part="totals"><th scope="row" data-t="term.wholeClass"></th><td></td><td></td></tr>
        </tfoot>
      </table>
    </div>
  </section>`);
const headingMarkup = template(`
  <th scope="col">
    <a data-part="link"><bdi data-part="name"></bdi></a><small data-part="day"></small>
  </th>`);
const rowMarkup = template(`
  <tr>
    <th scope="row">
      <a data-part="link"><bdi data-part="name" translate="no"></bdi></a>
      <small class="muted" data-part="guest" data-t="term.guest"></small>
    </th>
  </tr>`);
const cellMarkup = template(`
  <td><a data-part="link"><b data-part="figure"></b><small data-part="detail"></small></a></td>`);

/**
 * The latest homework comes first, since that is what a teacher looks for.
 * @param {Term} term
 * @param {(pupil: Row) => string} addressOf
 */
export function gridSection({ assignments, pupils, left_out }, addressOf) {
  const { root, part } = markup();
  const latestFirst = assignments.map((column, index) => ({ column, index })).reverse();
  const hasList = pupils.some((own) => own.listed);
  part("about").textContent = t(assignments.length ? "term.pupils.about" : "term.noHomework");
  part("leftOut").textContent = t("term.leftOut", left_out);
  part("leftOut").hidden = !(left_out.pupils || left_out.assignments);
  part("homework").hidden = part("foot").hidden = !assignments.length;
  part("head").append(...latestFirst.map(({ column }) => heading(column)));
  part("totals").append(...latestFirst.map(({ column }) => total(column.counts)));

  for (const pupil of pupils) {
    const row = rowMarkup();
    const { played, percent } = pupil.lessons;
    row.part("name").textContent = pupil.name;
    row.part("link").setAttribute("href", addressOf(pupil));
    row.part("guest").hidden = pupil.listed || !hasList;
    row.root.append(figures(writtenPercent(percent), t("term.played", { played })).root);
    if (assignments.length) row.root.append(total(pupil.homework));
    row.root.append(...latestFirst.map(({ column, index }) => work(pupil.cells[index], column)));
    part("rows").append(row.root);
  }
  return root;
}

/** @param {Column} column */
function heading({ code, name, day }) {
  const { root, part } = headingMarkup();
  part("name").textContent = root.title = name;
  part("day").textContent = shortDay(day);
  part("link").setAttribute("href", linkTo({ page: "assignment", code }));
  return root;
}

/** @param {Counts} counts */
function total({ percent, handed_in, expected }) {
  return figures(writtenPercent(percent), counted({ right: handed_in, asked: expected })).root;
}

/**
 * @param {Cell | null} cell
 * @param {Column} column
 */
function work(cell, column) {
  if (!cell) return document.createElement("td");
  const { root, part } = figures(cellFigure(cell, column), t(`term.state.${cell.state}`));
  root.dataset.state = cell.state;
  if (cell.score !== undefined) root.title = t("term.points", { score: cell.score });
  if (cell.match) part("link").setAttribute("href", linkTo({ page: "reports", match: cell.match }));
  return root;
}

/**
 * @param {string} figure
 * @param {string} detail
 */
function figures(figure, detail) {
  const cell = cellMarkup();
  cell.part("figure").textContent = figure;
  cell.part("detail").textContent = detail;
  return cell;
}
