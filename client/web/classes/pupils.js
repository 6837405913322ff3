// The list of a class's pupils, and of everyone else who has a row in its league.

import { guardedListener } from "../reports/actions.js";
import { confirmAction } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { everyone, openPupil } from "./pupil-dialog.js";
import { openImport } from "./roster-dialog.js";
import { printSlips } from "./slips.js";

/**
 * @import { Page } from "./types.js"
 * @import { Row } from "./pupil-dialog.js"
 */

const markup = template(`
  <section class="card stack reports-controls">
    <div class="row spread">
      <h2 data-t="classes.pupils"></h2>
      <button type="button" class="primary" data-part="add" data-icon="plus"
        data-t="classes.add"></button>
    </div>
    <p class="muted" data-part="about"></p>
    <div class="row spread classes-alike" data-part="alike">
      <p data-part="alikeNames"></p>
      <button type="button" data-part="mergeAll" data-t="classes.alike.merge"></button>
    </div>
    <ul class="classes-pupils" data-part="rows"></ul>
    <div class="stack" data-part="listed">
      <div class="row">
        <button type="button" data-part="slips" data-t="classes.slips"></button>
        <button type="button" data-part="reset" data-icon="again" data-t="classes.resetAll"></button>
      </div>
      <label class="check">
        <input type="checkbox" data-part="slipsOnly"><span data-t="classes.slipsOnly"></span>
      </label>
    </div>
    <a href="./?page=me" data-t="classes.stored"></a>
  </section>`);
const rowMarkup = template(`
  <li>
    <button type="button" data-part="open">
      <bdi data-part="name" translate="no"></bdi> <small class="muted" data-part="state"></small>
    </button>
  </li>`);

/** @param {Page} page */
export function pupilsSection(page) {
  const { pupils, alike, slips_only } = page.stored;
  const { root, part } = markup();
  const rows = everyone(page.stored);
  const signedIn = pupils.filter((own) => own.signed_in).length;
  part("about").textContent = pupils.length
    ? t("classes.count", { signedIn, total: pupils.length })
    : t("classes.none");
  part("rows").append(...rows.map((row) => rowButton(page, row)));
  part("listed").hidden = !pupils.length;
  part("alike").hidden = !alike.length;
  const names = alike.map(([id]) => rows.find((row) => row.id === id)?.name).join(", ");
  part("alikeNames").textContent = t("classes.alike", { names });

  part("add").onclick = () => openImport(page);
  part("slips").onclick = guardedListener(() => printSlips(page));
  part("mergeAll").onclick = guardedListener(async () => {
    const question = { title: t("classes.alike.merge"), text: t("classes.merge.why") };
    if (await confirmAction({ ...question, action: t("classes.merge") }))
      await page.change("merge", { groups: alike });
  });
  part("reset").onclick = guardedListener(async () => {
    const question = { title: t("classes.resetAll"), text: t("classes.resetAll.why") };
    if (await confirmAction({ ...question, action: t("classes.resetAll") }))
      await page.change("reset", {});
  });
  const slipsOnly = part("slipsOnly", HTMLInputElement);
  slipsOnly.checked = slips_only;
  slipsOnly.onchange = guardedListener(async () => {
    slipsOnly.checked = slips_only; // until the server has it
    await page.change("sign-in", { slips_only: !slips_only }, "PUT");
  });
  return root;
}

/**
 * @param {Page} page
 * @param {Row} row
 */
function rowButton(page, row) {
  const { root, part } = rowMarkup();
  part("name").textContent = row.name;
  part("state").textContent = row.state;
  part("open").classList.toggle("classes-signed-in", Boolean(row.pupil?.signed_in));
  part("open").onclick = () => openPupil(page, row);
  return root;
}
