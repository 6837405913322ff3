// Who has done an assignment, and how well.

import { KeyedList } from "../../race/keyed-list.js";
import { guardedListener } from "../../reports/actions.js";
import { bar } from "../../reports/tables.js";
import { setAction } from "../../shell/click-guards.js";
import { formatNumber, region, t } from "../../shell/i18n.js";
import { linkTo } from "../../shell/router.js";
import { template } from "../../shell/template.js";
import { writtenDate } from "../dates.js";
import { attemptState } from "../labels.js";

/** @import { Pupil, Report } from "../types.js" */

const AT_WORK_SECONDS = 180; // since their last round

const markup = template(`
  <section class="card stack">
    <h2 data-part="title" aria-live="polite"></h2>
    <div data-part="bar" aria-hidden="true"></div>
    <p class="muted" data-part="nobody" data-t="assignment.nobody"></p>
    <div class="assignment-scroll" data-part="table">
      <table class="table">
        <thead>
          <tr>
            <th scope="col" data-t="assignment.pupil"></th>
            <th scope="col" data-t="assignment.state"></th>
            <th scope="col" class="number" data-t="assignment.right"></th>
            <th scope="col" class="number assignment-wide" data-t="assignment.points"></th>
            <th scope="col" class="number assignment-wide" data-t="homework.set.attempts"></th>
            <td></td>
          </tr>
        </thead>
        <tbody data-part="rows"></tbody>
      </table>
    </div>
    <p class="muted" data-part="excused"></p>
  </section>`);
const rowMarkup = template(`
  <tr>
    <th scope="row">
      <a data-part="link"><bdi data-part="name"></bdi></a>
      <small class="muted" data-part="guest" data-t="assignment.guest"></small>
    </th>
    <td><span data-part="state"></span><small class="muted" data-part="when"></small></td>
    <td class="number" data-part="right"></td>
    <td class="number assignment-wide" data-part="points"></td>
    <td class="number assignment-wide" data-part="attempts"></td>
    <td class="number">
      <button type="button" class="quiet square reports-controls" data-part="delete"
        data-icon="trash"></button>
    </td>
  </tr>`);

/** @param {(pupil: Pupil) => Promise<unknown>} deleteWork */
export function pupilsSection(deleteWork) {
  const { root, part } = markup();
  const rows = new KeyedList(part("rows"), rowMarkup);

  /** @param {Report} report */
  function show(report) {
    const { pupils } = report;
    const hasList = pupils.some((own) => own.listed);
    const done = pupils.filter((own) => own.done).length;
    const all = pupils.length;
    const title = all ? t("assignment.done", { done, all }) : t("assignment.pupils");
    if (part("title").textContent !== title) part("title").textContent = title; // it is read aloud
    part("bar").replaceChildren(all ? bar("sound", done / all, "") : "");
    part("excused").hidden = !report.excused;
    part("excused").textContent = t("assignment.excused", { excused: report.excused });
    part("nobody").hidden = pupils.length > 0;
    part("table").hidden = pupils.length === 0;
    rows.show(pupils, (row, pupil) => {
      drawPupil(row, pupil, report);
      row.part("guest").hidden = pupil.listed || !hasList;
      setAction(
        row.part("delete"),
        guardedListener(() => deleteWork(pupil)),
      );
    });
  }

  return { root, show };
}

/**
 * @param {ReturnType<typeof rowMarkup>} row
 * @param {Pupil} pupil
 * @param {Report} report
 */
function drawPupil({ part }, pupil, report) {
  const { name, right, asked, score, attempts } = pupil;
  const counted = attempts.find((own) => own.id === pupil.counted);
  part("name").textContent = name;
  if (counted?.rounds)
    part("link").setAttribute("href", linkTo({ page: "reports", match: counted.id }));
  else part("link").removeAttribute("href");
  part("state").textContent = counted ? attemptState(counted, report) : t("assignment.notBegun");
  part("state").dataset.state = pupil.late ? "late" : pupil.done ? "done" : "open";
  const when = counted?.worked_at;
  const atWork = attempts.some(
    (own) => !own.handed_in_at && report.now - (own.worked_at ?? 0) < AT_WORK_SECONDS,
  );
  const last = when ? writtenDate(when, report.zone, region) : "";
  part("when").textContent = atWork && !report.closed ? t("assignment.atWork") : last;
  part("right").textContent = asked ? t("assignment.share", { right, asked }) : "";
  part("points").textContent = asked ? formatNumber(score) : "";
  const used = attempts.length + pupil.withdrawn;
  part("attempts").textContent = used ? formatNumber(used) : "";
  part("delete").hidden = !used;
  part("delete").title = t("assignment.deleteWork", { name });
  part("delete").setAttribute("aria-label", part("delete").title);
}
