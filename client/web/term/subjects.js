// How a class has done over the term: one chart, and the subjects that it can show.

import { bar } from "../reports/tables.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { chart, smallChart } from "./chart.js";
import { counted, shareLine, subjectName, writtenPercent } from "./labels.js";

/** @import { Share, Subject, Term } from "./types.js" */

const SHOWN_AT_FIRST = 6; // of each kind
const WEAK_BELOW = 50;

const markup = template(`
  <section class="card stack">
    <h2 data-t="term.overTime"></h2>
    <p class="muted" data-t="term.overTime.about"></p>
    <div class="row spread" data-part="top">
      <h3 tabindex="-1" data-part="heading">
        <bdi data-part="name"></bdi> <span class="muted" data-part="share"></span>
      </h3>
      <button type="button" class="reports-controls" data-part="all" data-t="term.kind.all"></button>
    </div>
    <div data-part="chart"></div>
    <div class="term-kinds" data-part="kinds"></div>
  </section>`);
const kindMarkup = template(`
  <div class="stack">
    <table class="table term-subjects">
      <colgroup><col><col class="term-course"></colgroup>
      <thead>
        <tr>
          <th scope="colgroup" colspan="2" data-part="kind"></th>
          <th scope="col" data-t="reports.right"></th>
        </tr>
      </thead>
      <tbody data-part="rows"></tbody>
    </table>
    <button type="button" class="quiet reports-controls" data-part="more"></button>
  </div>`);
const rowMarkup = template(`
  <tr>
    <th scope="row"><button type="button" data-part="show"><bdi data-part="name"></bdi></button></th>
    <td data-part="course"></td>
    <td data-part="share"></td>
  </tr>`);

/** @param {Term} term */
export function subjectsSection(term) {
  const { root, part } = markup();
  const [all, ...subjects] = term.subjects;

  /** @param {Subject} subject */
  function show(subject) {
    part("name").textContent = subjectName(subject);
    part("share").textContent = shareLine(subject.accuracy);
    part("all").hidden = subject === all;
    part("chart").replaceChildren(chart(term, subject));
  }

  /** @param {Subject} subject */
  function choose(subject) {
    show(subject);
    part("heading").focus({ preventScroll: true });
    part("top").scrollIntoView({ block: "nearest" });
  }

  for (const kind of new Set(subjects.map((own) => own.kind))) {
    const ofKind = subjects.filter((own) => own.kind === kind);
    if (kind !== "activity" || ofKind.length > 1) part("kinds").append(list(term, ofKind, choose));
  }
  part("all").onclick = () => choose(all);
  show(all);
  return root;
}

/**
 * @param {Term} term
 * @param {Subject[]} subjects of one kind, the weakest first
 * @param {(subject: Subject) => void} choose
 */
function list(term, subjects, choose) {
  const { root, part } = kindMarkup();

  /** @param {Subject} subject */
  function add(subject) {
    const row = rowMarkup();
    row.part("name").textContent = subjectName(subject);
    row.part("show").onclick = () => choose(subject);
    row.part("course").append(smallChart(term, subject));
    row.part("share").append(shareBar(subject.accuracy));
    part("rows").append(row.root);
    return row.part("show");
  }

  part("kind").textContent = t(`term.kind.${subjects[0].kind}`);
  subjects.slice(0, SHOWN_AT_FIRST).forEach(add);
  part("more").hidden = subjects.length <= SHOWN_AT_FIRST;
  part("more").textContent = t("term.showAll", { all: subjects.length });
  part("more").onclick = () => {
    part("more").remove();
    subjects.slice(SHOWN_AT_FIRST).map(add)[0].focus();
  };
  return root;
}

/** @param {Share} share */
export function shareBar(share) {
  if (share.few) return t("term.tooFew", { share: counted(share) });
  const tone = share.percent < WEAK_BELOW ? "weak" : "sound";
  return bar(tone, share.percent / 100, writtenPercent(share.percent), counted(share));
}
