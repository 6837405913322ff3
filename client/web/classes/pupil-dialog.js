// What a teacher can do about one pupil.

import { guardedListener } from "../reports/actions.js";
import { toast } from "../shell/announce.js";
import { api, saveFile } from "../shell/api.js";
import { askForText, confirmAction, openDialog } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { printSlips } from "./slips.js";

/**
 * @import { Page, Pupil, Stored } from "./types.js"
 *
 * @typedef {{ id: string, name: string, state: string, pupil?: Pupil }} Row
 */

const markup = template(`
  <div class="stack classes-pupil">
    <p class="muted" data-part="label"></p>
    <div class="classes-remedies" data-part="signedIn">
      <button type="button" data-part="reset" data-t="classes.reset"></button>
      <p data-t="classes.reset.why"></p>
      <button type="button" data-part="wrong" data-t="classes.wrong"></button>
      <p data-t="classes.wrong.why"></p>
    </div>
    <form class="row" data-part="merge">
      <label class="field">
        <span data-t="classes.merge.with"></span><select data-part="other" required></select>
      </label>
      <button data-t="classes.merge"></button>
    </form>
    <div class="row">
      <button type="button" data-part="rename" data-t="reports.class.rename"></button>
      <button type="button" data-part="slip" data-t="classes.slip"></button>
      <button type="button" data-part="download" data-icon="download"
        data-t="classes.download"></button>
      <button type="button" class="danger" data-part="delete" data-icon="trash"
        data-t="classes.delete"></button>
    </div>
  </div>`);

/**
 * @param {Stored} stored
 * @returns {Row[]} the class's list, then the others in its league, then its guests
 */
export function everyone({ pupils, places, guests }) {
  const listed = pupils.map((pupil) => {
    const state = t(pupil.signed_in ? "classes.signedIn" : "classes.free");
    return { id: pupil.id, name: pupil.name, state, pupil };
  });
  const others = places
    .filter(({ id }) => !pupils.some((pupil) => pupil.id === id))
    .sort((one, other) => one.name.localeCompare(other.name))
    .map(({ id, name, matches }) => {
      const played = t("reports.league.matches", { count: matches });
      return { id, name, state: pupils.length ? t("classes.unlisted", { played }) : played };
    });
  const atHome = guests.map((own) => ({ ...own, state: t("classes.onlyHomework") }));
  return [...listed, ...others, ...atHome];
}

/**
 * @param {Page} page
 * @param {Row} row
 */
export function openPupil(page, { id, name, pupil }) {
  const { root, part } = markup();
  const own = `pupils/${id}`;
  const other = part("other", HTMLSelectElement);
  const others = everyone(page.stored).filter((row) => row.id !== id);
  other.append(new Option("", ""));
  other.append(...others.map((row) => new Option(`${row.name} (${row.state})`, row.id)));
  part("merge").hidden = !others.length;
  part("signedIn").hidden = !pupil?.signed_in;
  part("label").hidden = part("rename").hidden = part("slip").hidden = !pupil;
  part("label").textContent = t("classes.label", { name: pupil?.label ?? "" });
  const dialog = openDialog(name, root);

  /**
   * It closes first, since a toast would lie behind it.
   * @param {() => Promise<unknown>} action
   */
  const closing = (action) =>
    guardedListener(async () => {
      dialog.close();
      await action();
    });

  /** @param {boolean} keep_results */
  async function reset(keep_results) {
    await page.change("reset", { pupil: id, keep_results });
    toast(t("classes.reset.done", { name }), "good");
  }

  part("reset").onclick = closing(() => reset(true));
  part("wrong").onclick = closing(() => reset(false));
  part("slip").onclick = closing(() => printSlips(page, pupil));
  part("rename").onclick = closing(async () => {
    const title = t("reports.class.rename");
    const typed = await askForText({ title, label: t("reports.name"), value: name });
    if (typed !== null) await page.change(own, { name: typed }, "PATCH");
  });
  part("download").onclick = closing(async () => {
    const data = await api(`${page.path}/${own}`);
    saveFile(new Blob([JSON.stringify(data, null, 2)]), `wordrace-${name}.json`);
  });
  part("delete").onclick = closing(async () => {
    const title = t("reports.class.delete.title", { name });
    const text = `${t("classes.delete.why")} ${t("reports.copies")}`;
    if (await confirmAction({ title, text, action: t("reports.delete.confirm") }))
      await page.change(own, undefined, "DELETE");
  });
  const merge = closing(async () => {
    const title = `${name} + ${others.find((row) => row.id === other.value)?.name}`;
    if (await confirmAction({ title, text: t("classes.merge.why"), action: t("classes.merge") }))
      await page.change("merge", { groups: [[id, other.value]] });
  });
  part("merge").onsubmit = (event) => {
    event.preventDefault();
    merge();
  };
}
