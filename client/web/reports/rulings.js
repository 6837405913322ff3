// The teacher's answers to appeals, which count in their later rooms until they are undone.

import { toast } from "../shell/announce.js";
import { api } from "../shell/api.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { guardedListener } from "./actions.js";

/** @import { Ruling } from "./types.js" */

const PAGE_SIZE = 100; // as many as the server sends at once

const markup = template(`
  <section class="card stack">
    <h2 tabindex="-1" data-part="title" data-t="reports.rulings"></h2>
    <p class="muted" data-t="reports.rulings.about"></p>
    <ul class="reports-rulings" data-part="rulings"></ul>
    <button type="button" data-part="more" data-t="reports.rulings.more"></button>
  </section>`);

const rulingMarkup = template(`
  <li>
    <p data-part="about">
      <b><bdi data-part="form"></bdi></b> <span class="badge" data-part="verdict"></span><br>
      <bdi class="muted" data-part="item"></bdi>
    </p>
    <button type="button" data-part="undo" data-t="reports.rulings.undo"></button>
  </li>`);

/**
 * @param {Ruling[]} newest
 * @param {AbortSignal} signal
 */
export function rulingsSection(newest, signal) {
  const { root, part } = markup();

  /** @param {Ruling[]} rulings */
  function list(rulings) {
    part("rulings").append(...rulings.map((ruling) => rulingRow(ruling, part("title"))));
    part("more").hidden = rulings.length < PAGE_SIZE;
    part("more").onclick = guardedListener(async () => {
      list(await api(`api/rulings?before=${rulings.slice(-1)[0]?.ruled_at}`, { signal }));
    });
  }
  list(newest);
  return root;
}

/**
 * @param {Ruling} ruling
 * @param {HTMLElement} title takes the focus when the row has gone
 */
function rulingRow({ id, language, item, form, accepted }, title) {
  const { root, part } = rulingMarkup();
  part("form").textContent = form;
  part("item").textContent = item;
  part("form").lang = part("item").lang = language;
  part("verdict").textContent = t(accepted ? "reports.rulings.yes" : "reports.rulings.no");
  part("about").id = `ruling-${id}`;
  part("undo").setAttribute("aria-describedby", part("about").id);
  part("undo").onclick = guardedListener(async () => {
    await api(`api/rulings/${id}`, { method: "DELETE" });
    root.remove();
    title.focus({ preventScroll: true });
    toast(t("reports.rulings.undone"));
  });
  return root;
}
