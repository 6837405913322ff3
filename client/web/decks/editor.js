// A lesson as a grid of fields. What it gives back is read like any other lesson.

import { languageName, languageOptions, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { knownLanguages } from "./columns.js";
import { reporting } from "./requests.js";

/** @import { Table } from "./shapes.js" */

const LANGUAGE_HEADER = /^\[?([a-z]{2,3})\]?$/;

const markup = template(`
  <form class="card stack decks-wide">
    <p class="muted" data-t="decks.edit.help"></p>
    <ol class="decks-rows" data-part="rows"></ol>
    <div class="row">
      <button type="button" data-part="add" data-icon="plus" data-t="decks.edit.addRow"></button>
      <select data-part="language" data-t-label="decks.edit.addLanguage">
        <option value="" data-t="decks.edit.addLanguage"></option>
      </select>
    </div>
    <p class="problem" role="alert" data-part="problem"></p>
    <div class="row decks-onward">
      <button class="primary big" data-icon="eye" data-t="decks.preview"></button>
    </div>
  </form>`);
const rowMarkup = template(`
  <li class="decks-row">
    <div class="decks-cells"></div>
    <button type="button" class="quiet square" data-part="remove" data-icon="trash"
      data-t-label="decks.edit.removeRow"></button>
  </li>`);
const cellMarkup = template(`
  <label class="field">
    <small data-part="label"></small>
    <textarea data-part="text" rows="2" dir="auto" translate="no"></textarea>
  </label>`);

/**
 * @param {Table} table
 * @param {(content: Blob) => Promise<void>} preview
 */
export function editor(table, preview) {
  const { root, part } = markup();
  const header = [...table[0]];
  const list = part("rows");

  /** @param {string[]} cells */
  function addRow(cells) {
    const row = rowMarkup();
    row.root.firstElementChild?.append(...header.map((label, at) => cell(label, cells[at])));
    row.part("remove").onclick = () => {
      const next = row.root.nextElementSibling?.querySelector("button") ?? part("add");
      row.root.remove();
      next.focus();
    };
    list.append(row.root);
    return row.root;
  }

  table.slice(1).forEach(addRow);
  part("add").onclick = () => addRow([]).querySelector("textarea")?.focus();

  const language = part("language", HTMLSelectElement);
  language.append(...languageOptions(knownLanguages().filter((code) => !header.includes(code))));
  language.onchange = () => {
    const label = `[${language.value}]`; // without brackets, "id" and "no" mean row numbers
    header.push(label);
    for (const row of list.children) row.firstElementChild?.append(cell(label));
    language.selectedOptions[0].remove();
    language.value = "";
  };

  root.onsubmit = reporting(part("problem"), () => {
    const rows = [...list.children].map((row) =>
      [...row.querySelectorAll("textarea")].map((field) => field.value),
    );
    return preview(new Blob([header, ...rows].map(tabSeparated)));
  });
  return root;
}

/** @param {string} label */
function cell(label, text = "") {
  const { root, part } = cellMarkup();
  const code = LANGUAGE_HEADER.exec(label)?.[1];
  const field = part("text", HTMLTextAreaElement);
  part("label").textContent = code ? languageName(code) : otherLabel(label);
  field.lang = code ?? "";
  field.value = text;
  return root;
}

/** @param {string} label "hints for", "credit", or a language's credit */
function otherLabel(label) {
  if (label === "hints for") return t("decks.edit.hintsFor");
  const code = LANGUAGE_HEADER.exec(label.split(" ")[0])?.[1];
  return code
    ? t("decks.edit.creditFor", { language: languageName(code) })
    : t("decks.edit.credit");
}

/** @param {string[]} cells */
function tabSeparated(cells) {
  const quoted = cells.map((text) => `"${text.replace(/[\t\n]/g, " ").replaceAll('"', '""')}"`);
  return `${quoted.join("\t")}\n`;
}
