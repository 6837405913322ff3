// A class's term: the days to show, the downloads, the grid and the chart.

import { guardedListener } from "../reports/actions.js";
import { download } from "../shell/api.js";
import { locale, t } from "../shell/i18n.js";
import { linkTo, navigate } from "../shell/router.js";
import { template } from "../shell/template.js";
import { gridSection } from "./grid.js";
import { periodLine } from "./labels.js";
import { subjectsSection } from "./subjects.js";

/** @import { Place, Term } from "./types.js" */

const markup = template(`
  <main class="page reports term">
    <header class="stack">
      <a class="reports-controls" data-part="back" data-t="term.toClass"></a>
      <h1 data-part="title"></h1>
      <p class="muted" data-part="period"></p>
      <div class="row spread term-tools reports-controls">
        <form class="row" data-part="days">
          <label class="field">
            <span data-t="term.first"></span><input type="date" min="2000-01-01" data-part="first">
          </label>
          <label class="field">
            <span data-t="term.last"></span><input type="date" max="2999-12-31" data-part="last">
          </label>
          <button data-t="term.show"></button>
        </form>
        <div class="row">
          <button type="button" class="primary" data-part="xlsx" data-icon="download"
            data-t="reports.xlsx"></button>
          <button type="button" data-part="csv" data-icon="download" data-t="reports.csv"></button>
        </div>
      </div>
    </header>
    <p class="card" data-part="empty" data-t="term.empty"></p>
  </main>`);

const LONGEST_MS = 365 * 86_400_000; // from the first day to the last, as the server has it

/**
 * @param {Term} term
 * @param {Place} place
 */
export function classPage(term, { id, days, path, query }) {
  const { root, part } = markup();
  part("back").setAttribute("href", linkTo({ page: "class", id }));
  part("title").textContent = t("term.title", { name: term.name });
  part("period").textContent = periodLine(term);

  const [first, last] = ["first", "last"].map((name) => part(name, HTMLInputElement));
  [first.value, last.value] = [days.first ?? term.first, term.last];
  part("days").oninput = () => {
    const length = last.valueAsNumber - first.valueAsNumber;
    last.setCustomValidity(length < 0 || length > LONGEST_MS ? t("term.badPeriod") : "");
  };
  part("days").onsubmit = (event) => {
    event.preventDefault();
    const chosen = Object.entries({ first: first.value, last: last.value });
    navigate({ page: "term", id, ...Object.fromEntries(chosen.filter(([, day]) => day)) });
  };
  for (const extension of ["xlsx", "csv"]) {
    const source = `${path}.${extension}?${query}&language=${locale}`;
    const name = `${term.name} ${term.last}.${extension}`;
    part(extension).onclick = guardedListener(() => download(source, name));
  }

  const answered = term.subjects[0].accuracy.asked > 0;
  part("empty").hidden = answered;
  if (term.pupils.length)
    root.append(gridSection(term, (own) => linkTo({ page: "term", id, pupil: own.id, ...days })));
  if (answered) root.append(subjectsSection(term));
  return root;
}
