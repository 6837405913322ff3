// One assignment for its teacher: its link, its terms, who is done, and the appeals.

import { offerRecoverySheet } from "../../recovery/offer.js";
import { guardedListener } from "../../reports/actions.js";
import { appealsSection } from "../../reports/appeals.js";
import { toast } from "../../shell/announce.js";
import { api } from "../../shell/api.js";
import { ignoreDoubleClicks } from "../../shell/click-guards.js";
import { confirmAction, openDialog } from "../../shell/dialogs.js";
import { loadStyle } from "../../shell/features.js";
import { loadStrings, t } from "../../shell/i18n.js";
import { deskLink, masthead } from "../../shell/masthead.js";
import { notice } from "../../shell/notice.js";
import { linkTo, navigate } from "../../shell/router.js";
import { template } from "../../shell/template.js";
import { dueLine, termsLine } from "../labels.js";
import { homeworkAddress } from "../set/reach.js";
import { termsForm } from "../set/terms-form.js";
import { hardestSection } from "./hardest.js";
import { homeworkInvitation } from "./invitation.js";
import { pupilsSection } from "./pupils.js";

/** @import { Pupil, Report } from "../types.js" */

const LOOK_AGAIN_MS = 3000;

const markup = template(`
  <div>
    <main class="page assignment" data-part="main">
      <header class="stack">
        <h1><bdi data-part="name"></bdi></h1>
        <p class="muted" data-part="terms"></p>
        <p><b data-part="due"></b></p>
        <p class="problem" role="status" data-part="stale"></p>
        <div class="row reports-controls">
          <a class="button" data-part="term" data-t="assignment.term"></a>
          <button type="button" data-part="change" data-t="assignment.change"></button>
          <button type="button" data-part="close"></button>
          <button type="button" class="danger" data-part="delete" data-icon="trash"
            data-t="assignment.delete"></button>
        </div>
      </header>
    </main>
  </div>`);

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const path = `api/assignments/${encodeURIComponent(params.get("code") || "-")}`;
  const look = () => api(`${path}/report`, { signal });
  const [first, base] = await Promise.all([
    look().catch((error) => (error.code === "not_found" ? null : Promise.reject(error))),
    homeworkAddress(),
    ...["homework", "homework/set", "reports", "race"].map(loadStrings),
    ...["homework/set/style.css", "reports/style.css"].map(loadStyle),
  ]);
  if (!first) return absence();
  /** @type {Report} */
  let report = first;

  ignoreDoubleClicks(signal);
  const { root, part } = markup();
  const invitation = homeworkInvitation(report.code, base);
  const pupils = pupilsSection(deleteWork);
  const appeals = appealsSection(report.language, ({ item, form }, accepted) =>
    act("/rulings", "PUT", { item, form, accepted }),
  );
  const hardest = hardestSection(() => api(`${path}/items`, { signal }));
  root.prepend(masthead(deskLink()));
  part("main").append(invitation, appeals.root, pupils.root, hardest.root);

  function draw() {
    const attempts = t("assignment.attempts", { count: report.attempts });
    const terms = [report.class_name, termsLine(report), attempts];
    part("name").textContent = report.name;
    part("terms").textContent = terms.filter(Boolean).join(" · ");
    part("due").textContent = dueLine(report);
    part("close").textContent = t(report.closed ? "assignment.reopen" : "assignment.close");
    part("term").hidden = !report.class_id;
    part("term").setAttribute("href", linkTo({ page: "term", id: report.class_id ?? "" }));
    part("stale").textContent = "";
    invitation.hidden = report.closed;
    pupils.show(report);
    appeals.show(report.appeals.map((own) => ({ ...own, had: own.asked, may_rule: true })));
  }

  let asked = 0;
  /** An answer that a later one has overtaken is dropped. */
  async function refresh() {
    const own = ++asked;
    const latest = await look();
    if (own !== asked) return;
    report = latest;
    draw();
  }

  /**
   * @param {string} part of the path
   * @param {string} method
   * @param {object} [body]
   */
  async function act(part, method, body) {
    await api(path + part, { method, body });
    await refresh();
  }

  /** @param {Pupil} pupil */
  async function deleteWork({ id, name }) {
    const agreed = await confirmAction({
      title: t("assignment.deleteWork", { name }),
      text: t("assignment.deleteWork.why"),
      action: t("reports.delete.confirm"),
    });
    if (agreed) await act(`/pupils/${id}`, "DELETE");
  }

  part("change").onclick = () => {
    const form = termsForm(report, t("assignment.save"), async (chosen) => {
      await act("", "PATCH", chosen);
      dialog.close();
    });
    const dialog = openDialog(t("assignment.change"), form.root);
  };
  part("close").onclick = guardedListener(async () => {
    await act("", "PATCH", { closed: !report.closed });
    toast(t(report.closed ? "assignment.closed" : "assignment.reopened"));
  });
  part("delete").onclick = guardedListener(async () => {
    const agreed = await confirmAction({
      title: t("assignment.delete.title", { name: report.name }),
      text: t("assignment.delete.why"),
      action: t("reports.delete.confirm"),
    });
    if (!agreed) return;
    await api(path, { method: "DELETE" });
    navigate({ page: "desk" });
    toast(t("reports.deleted"));
  });

  /** One look at a time, however slow the line. A page that is behind says so. */
  async function follow() {
    if (signal.aborted) return;
    try {
      if (!document.hidden) await refresh().then(() => hardest.follow(report));
    } catch (error) {
      if (Object(error).code === "not_found") return part("main").replaceWith(absence());
      if (!part("stale").textContent) part("stale").textContent = t("assignment.stale");
    }
    setTimeout(follow, LOOK_AGAIN_MS);
  }

  draw();
  follow();
  offerRecoverySheet();
  return root;
}

function absence() {
  return notice({
    title: t("homework.gone"),
    text: t("assignment.absent"),
    action: { label: t("shell.desk"), run: () => navigate({ page: "desk" }) },
  });
}
