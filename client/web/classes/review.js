// What a class is about to forget, to play now or to set as homework.

import { ownZone } from "../homework/dates.js";
import { offerHomework } from "../homework/set/offer.js";
import { guardedListener } from "../reports/actions.js";
import { enterAsHost } from "../room/create.js";
import { api } from "../shell/api.js";
import { openDialog } from "../shell/dialogs.js";
import { locale, t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";

/**
 * @import { Stored } from "./types.js"
 * @typedef {{ language: string, pupils: number, items: { item: string, pupils: number }[] }} Review
 */

const markup = template(`
  <section class="card stack reports-controls">
    <div class="row spread">
      <h2 data-t="classes.review"></h2>
      <button type="button" data-part="open" data-icon="again" data-t="classes.review.open"></button>
    </div>
    <p class="muted" data-t="classes.review.about"></p>
  </section>`);
const listMarkup = template(`
  <div class="stack">
    <div class="classes-fading" tabindex="0">
      <table class="table">
        <thead>
          <tr>
            <th scope="col" data-t="classes.review.item"></th>
            <th scope="col" class="number" data-t="classes.review.pupils"></th>
          </tr>
        </thead>
        <tbody data-part="rows"></tbody>
      </table>
    </div>
    <div class="row">
      <button type="button" class="primary" data-part="play" data-icon="play"
        data-t="classes.review.play"></button>
      <button type="button" data-part="set" data-t="classes.review.set"></button>
    </div>
  </div>`);
const rowMarkup = template(`
  <tr><td><bdi data-part="item"></bdi></td><td class="number" data-part="pupils"></td></tr>`);
const nothingMarkup = template(`<p data-t="classes.review.nothing"></p>`);

/**
 * @param {Stored} stored
 * @param {string} path the class's
 */
export function reviewSection({ id, name }, path) {
  const { root, part } = markup();
  const zone = ownZone();

  /** @param {Review} review */
  function list({ language, pupils, items }) {
    const shown = listMarkup();
    for (const own of items.sort((a, b) => b.pupils - a.pupils)) {
      const row = rowMarkup();
      setPuzzleText(row.part("item"), own.item, language);
      row.part("pupils").textContent = t("classes.review.share", { due: own.pupils, pupils });
      shown.part("rows").append(row.root);
    }
    shown.part("play").onclick = guardedListener(async () => {
      enterAsHost(await api(`${path}/review`, { body: { zone, name_language: locale } }));
    });
    shown.part("set").onclick = guardedListener(async () => {
      const suggested = { name: t("classes.review.name", { name }).slice(0, 60), class_id: id };
      await offerHomework({ review: id }, suggested);
      shown.root.closest("dialog")?.close();
    });
    return shown.root;
  }

  part("open").onclick = guardedListener(async () => {
    /** @type {Review} */
    const review = await api(`${path}/review?${new URLSearchParams({ zone })}`);
    openDialog(t("classes.review.open"), review.items.length ? list(review) : nothingMarkup().root);
  });
  return root;
}
