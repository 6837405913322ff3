// The share of right answers, week by week. Shape and dash tell the lines apart, not only colour.
// Positions are percentages, so that the chart fills any width and its text keeps its size.

import { FORWARD, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { shareLine, shortDay, subjectName, writtenPercent } from "./labels.js";
import { across, labelled, mondays, points, segments, trendPoints } from "./plot.js";

/**
 * @import { Point } from "./plot.js"
 * @import { Subject, Term } from "./types.js"
 */

const SERIES = /** @type {const} */ (["homework", "lessons"]);
const LEVELS = [0, 25, 50, 75, 100];
const MOST_DATES = { wide: 8, narrow: 3 };

const markup = template(`
  <figure class="term-chart">
    <ul class="term-key">
      <li>
        <svg class="term-lessons" aria-hidden="true">
          <line x1="0" x2="100%" y1="50%" y2="50%"/><circle cx="50%" cy="50%" r="5"/>
        </svg>
        <span data-t="term.lessons"></span>
      </li>
      <li>
        <svg class="term-homework" aria-hidden="true">
          <line x1="0" x2="100%" y1="50%" y2="50%"/><rect x="50%" y="50%" width="9" height="9"/>
        </svg>
        <span data-t="term.homework"></span>
      </li>
      <li data-part="trend">
        <svg class="term-trend" aria-hidden="true"><line x1="0" x2="100%" y1="50%" y2="50%"/></svg>
        <span data-t="term.trend"></span>
      </li>
      <li data-part="few">
        <svg class="term-lessons" aria-hidden="true">
          <circle class="term-few" cx="50%" cy="50%" r="5"/>
        </svg>
        <span data-t="term.few"></span>
      </li>
    </ul>
    <div class="term-plot"><svg role="img" data-part="plot"></svg></div>
    <details class="reports-controls">
      <summary data-t="term.asTable"></summary>
      <table class="table">
        <thead>
          <tr>
            <th scope="col" data-t="term.week"></th>
            <th scope="col" data-t="term.lessons"></th>
            <th scope="col" data-t="term.homework"></th>
          </tr>
        </thead>
        <tbody data-part="rows"></tbody>
      </table>
    </details>
  </figure>`);
const rowMarkup = template(`
  <tr>
    <th scope="row" data-part="week"></th><td data-part="lessons"></td><td data-part="homework"></td>
  </tr>`);

/**
 * @param {Term} term
 * @param {Subject} subject
 */
export function chart(term, subject) {
  const { root, part } = markup();
  const axis = mondays(term);
  const about = { name: subjectName(subject), share: shareLine(subject.accuracy) };
  part("plot").setAttribute("aria-label", t("term.chart", about));
  part("plot").append(...LEVELS.flatMap(level), ...dates(axis));
  const someFew = subject.weeks.some((week) => SERIES.some((own) => week[own]?.few));
  const withTrend = someFew && subject.trend.length > 1;
  part("few").hidden = !someFew;
  part("trend").hidden = !withTrend;
  if (withTrend) part("plot").append(line("trend", trendPoints(subject.trend, axis, FORWARD)));
  for (const own of SERIES) {
    const all = points(subject.weeks, own, axis, FORWARD);
    const drawn = line(own, withTrend ? [] : all);
    drawn.append(...all.map((point) => weekMark(own, point)));
    part("plot").append(drawn);
  }
  for (const week of subject.weeks) {
    const row = rowMarkup();
    row.part("week").textContent = shortDay(week.monday);
    for (const own of SERIES) row.part(own).textContent = week[own] ? shareLine(week[own]) : "–";
    part("rows").append(row.root);
  }
  return root;
}

/**
 * The trend alone, small enough for a table's row, which has the figures.
 * @param {Term} term
 * @param {Subject} subject
 */
export function smallChart(term, subject) {
  const small = shape("svg", { class: "term-small", "aria-hidden": "true" });
  const all = trendPoints(subject.trend, mondays(term), FORWARD);
  const drawn = line("lessons", all);
  drawn.append(...all.map((point) => mark("circle", point, 2.5)));
  small.append(drawn);
  return small;
}

/** @param {number} whole */
function level(whole) {
  const y = share(1 - whole / 100);
  const beside = { x: FORWARD > 0 ? 0 : "100%", y, dx: -8 * FORWARD, dy: "0.35em" };
  return [
    shape("line", { class: "term-level", x1: 0, x2: "100%", y1: y, y2: y }),
    shape("text", { ...beside, "text-anchor": "end" }, writtenPercent(whole)),
  ];
}

/** @param {string[]} axis */
function dates(axis) {
  return Object.entries(MOST_DATES).flatMap(([width, most]) =>
    labelled(axis.length, most).map((index) => {
      const below = { x: share(across(index, axis.length, FORWARD)), y: "100%", dy: "1.6em" };
      const look = { class: `term-${width}`, "text-anchor": "middle" };
      return shape("text", { ...below, ...look }, shortDay(axis[index]));
    }),
  );
}

/**
 * @param {string} series
 * @param {Point[]} through
 */
function line(series, through) {
  const group = shape("g", { class: `term-${series}` });
  for (const { from, to } of segments(through)) {
    const ends = { x1: share(from.x), y1: share(from.y), x2: share(to.x), y2: share(to.y) };
    group.append(shape("line", ends));
  }
  return group;
}

/**
 * @param {string} series
 * @param {Point} point
 */
function weekMark(series, point) {
  const drawn = mark(series === "lessons" ? "circle" : "rect", point, 4.5);
  const facts = [t(`term.${series}`), shortDay(point.monday), shareLine(point.accuracy)];
  drawn.append(shape("title", {}, facts.join(" · ")));
  return drawn;
}

/**
 * @param {"circle" | "rect"} form
 * @param {Point} point
 * @param {number} r its radius
 */
function mark(form, point, r) {
  const [x, y] = [share(point.x), share(point.y)];
  const place = form === "circle" ? { cx: x, cy: y, r } : { x, y, width: 2 * r, height: 2 * r };
  const drawn = shape(form, place);
  drawn.classList.toggle("term-few", point.accuracy.few);
  return drawn;
}

/** @param {number} part from 0 to 1 */
function share(part) {
  return `${(100 * part).toFixed(2)}%`;
}

/**
 * @param {string} tag
 * @param {object} attributes
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}
