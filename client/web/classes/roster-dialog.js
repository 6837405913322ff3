// Adding pupils from a paste or a file. The teacher sees the names before anything is stored.

import { api } from "../shell/api.js";
import { openDialog } from "../shell/dialogs.js";
import { explainError, locale, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/**
 * @import { Page } from "./types.js"
 *
 * @typedef {{ names: string[], added: string[], left_out: string[] } & Order} Read
 * @typedef {{ order_is_open: boolean, family_first: boolean }} Order
 */

const OWN_PROBLEMS = [
  "same_name",
  "not_a_name",
  "no_name",
  "long_name",
  "extra_cells",
  "too_many_pupils",
  "unclear_columns",
  "several_lists",
  "no_names",
];
const COMMON_ERRORS = ["unreachable", "too_fast", "too_large", "busy", "storage", "not_found"];

const markup = template(`
  <div class="classes-import">
    <form class="stack" data-part="source">
      <label class="field">
        <span data-t="classes.paste"></span>
        <textarea data-part="text" rows="8" dir="auto" spellcheck="false" required></textarea>
      </label>
      <label class="field">
        <span data-t="classes.file"></span><input type="file" data-part="file">
      </label>
      <p class="muted" data-t="classes.onlyNames"></p>
      <button class="primary" data-t="classes.read"></button>
    </form>
    <div class="stack" data-part="preview" hidden>
      <p data-part="found"></p>
      <ol class="classes-names" data-part="names" translate="no"></ol>
      <p class="muted" data-part="leftOut"></p>
      <label class="check" data-part="order">
        <input type="checkbox" data-part="familyFirst"><span data-t="classes.familyFirst"></span>
      </label>
      <div class="row">
        <button type="button" class="primary" data-part="add" data-t="classes.add.these"></button>
        <button type="button" data-part="back" data-t="classes.back"></button>
      </div>
    </div>
    <p class="problem" role="alert" data-part="problem"></p>
  </div>`);
const nameMarkup = template(`<li><bdi data-part="name"></bdi></li>`);

/** @param {Page} page */
export function openImport(page) {
  const { root, part } = markup();
  const dialog = openDialog(t("classes.add"), root);
  const [chooser, familyFirst] = [
    part("file", HTMLInputElement),
    part("familyFirst", HTMLInputElement),
  ];
  const controls = [chooser, familyFirst, ...root.querySelectorAll("button")];
  let file = new File([], "");
  part("text").focus();

  /**
   * @param {boolean} preview
   * @returns {Promise<Read | undefined>}
   */
  async function send(preview) {
    const query = {
      file: file.name,
      preview: `${preview}`,
      ...(part("preview").hidden ? {} : { family_first: `${familyFirst.checked}` }),
    };
    part("problem").textContent = "";
    for (const control of controls) control.disabled = true;
    try {
      return await api(`${page.path}/roster?${new URLSearchParams(query)}`, { body: file });
    } catch (error) {
      part("problem").textContent = `${explain(error)} ${t("classes.nothingAdded")}`;
      part("problem").scrollIntoView({ block: "nearest" });
    } finally {
      for (const control of controls) control.disabled = false;
    }
  }

  async function showPreview() {
    const read = await send(true);
    if (!read) return;
    const { names, added, order_is_open, left_out } = read;
    part("found").textContent = t("classes.found", { total: names.length, added: added.length });
    part("names").replaceChildren(...added.map(listed));
    part("leftOut").textContent = t("classes.leftOut", { lines: left_out.join(" · ") });
    part("leftOut").hidden = !left_out.length;
    familyFirst.checked = read.family_first;
    part("order").hidden = !order_is_open;
    part("add").hidden = !added.length;
    showStep("preview");
  }

  /** @param {"source" | "preview"} step */
  function showStep(step) {
    for (const name of ["source", "preview"]) part(name).hidden = name !== step;
    part(step === "source" ? "text" : "add").focus();
  }

  part("source").onsubmit = (event) => {
    event.preventDefault();
    // The mark says that it is UTF-8, which a few short names might not show.
    file = new File([`\ufeff${part("text", HTMLTextAreaElement).value}`], "pasted.txt");
    showPreview();
  };
  chooser.onchange = async () => {
    if (!chooser.files?.length) return;
    file = chooser.files[0];
    await showPreview();
    chooser.value = ""; // so that the same file can be chosen once it is mended
  };
  familyFirst.onchange = showPreview;
  part("back").onclick = () => showStep("source");
  part("add").onclick = async () => {
    if (!(await send(false))) return;
    dialog.close();
    await page.redraw();
  };
}

/** @param {string} name */
function listed(name) {
  const { root, part } = nameMarkup();
  part("name").textContent = name;
  return root;
}

/** @param {unknown} error */
function explain(error) {
  const { code, body, message } = Object(error);
  if (OWN_PROBLEMS.includes(code)) return t(`classes.problem.${code}`, body.values);
  if (COMMON_ERRORS.includes(code)) return explainError(error);
  return locale === "en" ? message : t("classes.problem.file");
}
