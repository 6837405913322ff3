// One pupil's term. Every list on it has a longest length, so that it prints on one sheet.

import { puzzleText } from "../reports/tables.js";
import { formatNumber, t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";
import { chart } from "./chart.js";
import { cellFigure, counted, periodLine, shareLine, shortDay, subjectName } from "./labels.js";
import { strongestAndWeakest } from "./strengths.js";
import { shareBar } from "./subjects.js";

/** @import { Place, Row, Subject, Term } from "./types.js" */

const MOST_ASSIGNMENTS = 12; // the latest

const markup = template(`
  <main class="page reports term term-sheet">
    <header class="stack">
      <a class="reports-controls" data-part="back" data-t="term.toTerm"></a>
      <div class="row spread">
        <h1><bdi data-part="name" translate="no"></bdi></h1>
        <button type="button" class="primary reports-controls" data-part="print"
          data-t="reports.print"></button>
      </div>
      <p class="muted"><bdi data-part="class"></bdi> · <span data-part="period"></span></p>
    </header>
    <dl class="term-facts" data-part="facts"></dl>
    <section class="card stack" data-part="course">
      <h2 data-t="term.overTime"></h2>
      <p class="muted" data-part="share"></p>
    </section>
    <div class="term-pair">
      <section class="card stack" data-part="strong"><h2 data-t="term.strong"></h2></section>
      <section class="card stack" data-part="weak"><h2 data-t="term.weak"></h2></section>
    </div>
    <section class="card stack" data-part="practise">
      <h2 data-t="term.toPractise"></h2>
      <ul class="term-items" data-part="items"></ul>
    </section>
    <section class="card stack" data-part="homework">
      <h2 data-t="term.homework"></h2>
      <p class="muted" data-part="latest"></p>
      <ul class="term-work" data-part="work"></ul>
    </section>
  </main>`);
const factMarkup = template(`
  <div>
    <dt data-part="name"></dt>
    <dd><b data-part="figure"></b><small data-part="detail"></small></dd>
  </div>`);
const subjectMarkup = template(`
  <div class="term-subject"><bdi data-part="name"></bdi><div data-part="share"></div></div>`);
const workMarkup = template(`
  <li>
    <small data-part="day"></small><bdi data-part="name"></bdi>
    <span data-part="state"></span><b data-part="figure"></b>
  </li>`);

/**
 * @param {Term} term
 * @param {Place} place
 */
export function pupilPage(term, { id, days }) {
  const { root, part } = markup();
  const [pupil] = term.pupils;
  const [all] = term.subjects;
  part("back").setAttribute("href", linkTo({ page: "term", id, ...days }));
  part("name").textContent = pupil.name;
  part("class").textContent = term.name;
  part("period").textContent = periodLine(term);
  part("print").onclick = () => print();
  part("facts").append(...facts(term, pupil));

  part("share").textContent = all.accuracy.asked
    ? t("term.rightAnswers", { share: shareLine(all.accuracy) })
    : t("term.empty");
  if (all.accuracy.asked) part("course").append(chart(term, all));
  for (const [name, subjects] of Object.entries(strongestAndWeakest(term.subjects))) {
    part(name).hidden = !subjects.length;
    part(name).append(...subjects.map(subjectLine));
  }

  const { to_practise, language } = term.memory;
  part("practise").hidden = !to_practise.length;
  for (const item of to_practise) {
    part("items").appendChild(document.createElement("li")).append(puzzleText(item, language));
  }

  const work = workLines(term, pupil);
  part("homework").hidden = !work.length;
  part("latest").hidden = work.length <= MOST_ASSIGNMENTS;
  part("latest").textContent = t("term.latest", { shown: MOST_ASSIGNMENTS, all: work.length });
  part("work").append(...work.slice(-MOST_ASSIGNMENTS));
  return root;
}

/**
 * @param {Term} term
 * @param {Row} pupil
 */
function facts(term, { lessons, homework }) {
  const { late, missing, handed_in, expected } = homework;
  const { mastered, met } = term.memory;
  /** @type {[string, number, number, string][]} */
  const all = [
    [t("term.lessonsPlayed"), lessons.played, term.lessons, ""],
    [t("term.handedIn"), handed_in, expected, t("term.lateAndMissing", { late, missing })],
    [t("term.mastered"), mastered, met, t("term.mastered.about")],
  ];
  return all.map(([name, right, asked, detail]) => {
    const { root, part } = factMarkup();
    part("name").textContent = name;
    part("figure").textContent = asked ? counted({ right, asked }) : formatNumber(0);
    part("detail").textContent = asked ? detail : "";
    return root;
  });
}

/** @param {Subject} subject */
function subjectLine(subject) {
  const { root, part } = subjectMarkup();
  part("name").textContent = subjectName(subject);
  part("share").append(shareBar(subject.accuracy));
  return root;
}

/**
 * @param {Term} term
 * @param {Row} pupil
 */
function workLines({ assignments }, { cells }) {
  return assignments.flatMap((column, index) => {
    const cell = cells[index];
    if (!cell) return [];
    const { root, part } = workMarkup();
    part("day").textContent = shortDay(column.day);
    part("name").textContent = column.name;
    part("state").textContent = t(`term.state.${cell.state}`);
    part("state").dataset.state = cell.state;
    part("figure").textContent = cellFigure(cell, column);
    return [root];
  });
}
