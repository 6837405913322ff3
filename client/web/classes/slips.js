// Sign-in slips, to print and cut out. A slip's code works whatever address the server has.

import { publicAddress } from "../race/public-address.js";
import { guardedListener } from "../reports/actions.js";
import { api } from "../shell/api.js";
import { inFours } from "../shell/codes.js";
import { confirmAction } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";

/** @import { Page, Pupil } from "./types.js" */

const markup = template(`
  <main class="page reports">
    <header class="stack reports-controls">
      <h1 data-t="classes.slips.title"></h1>
      <p data-t="classes.slips.why"></p>
      <div class="row">
        <button type="button" class="primary" data-part="print" data-t="reports.print"></button>
        <button type="button" data-part="back" data-t="classes.back"></button>
      </div>
    </header>
    <ul class="classes-slips" data-part="slips"></ul>
  </main>`);
const slipMarkup = template(`
  <li>
    <img data-part="qr" width="112" height="112" alt="">
    <div>
      <b translate="no"><bdi data-part="name"></bdi> · <bdi data-part="class"></bdi></b>
      <code data-part="code" dir="ltr" translate="no"></code>
      <small data-t="classes.slips.how"></small>
    </div>
  </li>`);

/**
 * @param {Page} page
 * @param {Pupil} [pupil] everyone unless given
 */
export async function printSlips(page, pupil) {
  const replaces = (pupil ? [pupil] : page.stored.pupils).some((own) => own.has_slip);
  const question = { title: t("classes.slips.title"), text: t("classes.slips.replace") };
  if (replaces && !(await confirmAction({ ...question, action: t("shell.ok") }))) return;

  const link = new URL(`${linkTo({ page: "me" })}#slip=`, await publicAddress()).href;
  /** @type {{ name: string, code: string, image: string }[]} */
  const slips = await api(`${page.path}/slips`, { body: { link, pupil: pupil?.id } });
  const { root, part } = markup();
  for (const { name, code, image } of slips) {
    const slip = slipMarkup();
    slip.part("qr", HTMLImageElement).src = image;
    slip.part("name").textContent = name;
    slip.part("class").textContent = page.stored.name;
    slip.part("code").textContent = inFours(code);
    part("slips").append(slip.root);
  }
  part("print").onclick = () => print();
  part("back").onclick = guardedListener(page.redraw);
  page.show(root);
  scrollTo(0, 0);
}
