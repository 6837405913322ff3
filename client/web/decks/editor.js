// A lesson as a grid of fields. What it gives back is read like any other lesson.

import { languageName, languageOptions, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { plainLabel, splitCell } from "./cell-remarks.js";
import { keepDraft } from "./drafts.js";
import { skipText } from "./preview.js";
import { guardedListener } from "./requests.js";
import { MAX_NOTE_LENGTH } from "./sentence-check.js";
import { knownLanguages } from "./shape-fields.js";

/** @import { Draft, DraftRow, Source } from "./types.js" */

const LANGUAGE_HEADER = /^\[?([a-z]{2,3})\]?$/;

const markup = template(`
  <form class="card stack decks-wide">
    <p class="muted"><span data-t="decks.edit.help"></span> <span data-t="decks.edit.help.marks"></span></p>
    <ol class="decks-rows" data-part="rows"></ol>
    <div class="row">
      <button type="button" data-part="add" data-icon="plus" data-t="decks.edit.addRow"></button>
      <select data-part="language" data-t-label="decks.edit.addLanguage">
        <option value="" data-t="decks.edit.addLanguage"></option>
      </select>
      <select data-part="notes" data-t-label="decks.edit.addNotes">
        <option value="" data-t="decks.edit.addNotes"></option>
      </select>
    </div>
    <p class="problem" role="alert" data-part="problem"></p>
    <div class="row decks-onward">
      <button class="primary big" data-icon="eye" data-t="decks.preview"></button>
    </div>
  </form>`);
const rowMarkup = template(`
  <li class="decks-row">
    <p class="decks-note decks-wide" data-part="note"></p>
    <div class="decks-cells" data-part="cells"></div>
    <button type="button" class="quiet square" data-part="remove" data-icon="trash"
      data-t-label="decks.edit.removeRow"></button>
  </li>`);
const cellMarkup = template(`
  <label class="field">
    <small><span data-part="label"></span>
      <span class="badge" data-part="complete" data-t="decks.check.complete" aria-hidden="true"></span></small>
    <textarea data-part="text" rows="2" dir="auto" translate="no"></textarea>
  </label>`);

/**
 * Changes the draft as it is edited, and keeps it.
 * @param {Draft} draft
 * @param {() => Promise<void>} preview
 */
export function editor(draft, preview) {
  const { root, part } = markup();
  const { header, rows } = draft;
  const list = part("rows");
  /** @type {Map<DraftRow, HTMLElement>} */
  const fieldsOf = new Map();

  /** @param {DraftRow} row */
  function show(row) {
    const shown = rowMarkup();
    const fields = shown.part("cells");
    fields.append(...header.map((_, at) => cell(draft, row, at)));
    if (row.clash) shown.part("note").textContent = t("decks.edit.clash");
    else if (row.skipped) shown.part("note").textContent = skipText({ ...row.skipped, line: 0 });
    else shown.part("note").remove();
    shown.part("remove").onclick = () => {
      const next = shown.root.nextElementSibling?.querySelector("button") ?? part("add");
      rows.splice(rows.indexOf(row), 1);
      keepDraft(draft);
      shown.root.remove();
      next.focus();
    };
    list.append(shown.root);
    fieldsOf.set(row, fields);
    return shown.root;
  }

  rows.forEach(show);
  part("add").onclick = () => {
    const row = { cells: [] };
    rows.push(row);
    const shown = show(row);
    shown.querySelector("textarea")?.focus({ preventScroll: true });
    shown.scrollIntoView({ block: "center" });
  };

  const language = part("language", HTMLSelectElement);
  const unused = knownLanguages().filter((code) => !header.some((own) => codeOf(own) === code));
  language.append(...languageOptions(unused));
  const notes = part("notes", HTMLSelectElement);

  function offerNotes() {
    const labels = header.map(plainLabel);
    const unnoted = header.filter((own) => codeOf(own) && !labels.includes(`${codeOf(own)} note`));
    notes.length = 1;
    notes.append(...unnoted.map((own) => new Option(languageName(plainLabel(own)), own)));
    notes.hidden = !unnoted.length;
  }

  /** @param {string} label */
  function addColumn(label) {
    header.push(label);
    keepDraft(draft);
    for (const [row, fields] of fieldsOf) fields.append(cell(draft, row, header.length - 1));
    offerNotes();
  }

  language.onchange = () => {
    addColumn(`[${language.value}]`); // without brackets, "id" and "no" mean row numbers
    language.selectedOptions[0].remove();
    language.value = "";
  };
  notes.onchange = () => addColumn(`${notes.value} note`);
  offerNotes();

  root.onsubmit = guardedListener(part("problem"), preview);
  return root;
}

/**
 * @param {Draft} draft
 * @returns {Source}
 */
export function asSource(draft) {
  const { header, rows, name, pasted } = draft;
  const padded = rows.map(({ cells }) => header.map((_, at) => cells[at] ?? ""));
  const content = new Blob([header, ...padded].map(tabSeparated));
  const choices = { separator: "tab", header: true };
  return { content, file: "edited.tsv", choices, name, pasted, draft };
}

/** @param {string} label */
function codeOf(label) {
  return LANGUAGE_HEADER.exec(label)?.[1];
}

/**
 * @param {Draft} draft
 * @param {DraftRow} row
 * @param {number} place
 */
function cell(draft, row, place) {
  const { root, part } = cellMarkup();
  const label = draft.header[place];
  const code = codeOf(label);
  const written = row.cells[place] ?? "";
  const sentence = code ? splitCell(written) : null;
  const field = part("text", HTMLTextAreaElement);
  part("label").textContent = code ? languageName(code) : otherLabel(label);
  field.lang = code ?? "";
  field.value = sentence?.shown ?? written;
  if (label.endsWith(" note")) field.maxLength = MAX_NOTE_LENGTH;
  part("complete").hidden = !sentence?.isConfirmed(field.value);
  field.oninput = () => {
    part("complete").hidden = !sentence?.isConfirmed(field.value);
    row.cells = draft.header.map((_, at) => row.cells[at] ?? "");
    row.cells[place] = sentence?.joined(field.value) ?? field.value;
    keepDraft(draft);
  };
  return root;
}

/** @param {string} label "hints for", "credit", a kind of tag, or a language's credit, note or tags */
function otherLabel(label) {
  if (label === "hints for") return t("decks.edit.hintsFor");
  const code = codeOf(label.split(" ")[0]);
  const kind = /(?:level|topic|grammar)$/.exec(label)?.[0];
  if (kind) return code ? `${t(`tags.${kind}`)} (${languageName(code)})` : t(`tags.${kind}`);
  if (!code) return t("decks.edit.credit");
  const language = languageName(code);
  return t(label.endsWith(" note") ? "decks.edit.noteFor" : "decks.edit.creditFor", { language });
}

/** @param {string[]} cells */
function tabSeparated(cells) {
  const quoted = cells.map((text) => `"${text.replace(/[\t\n]/g, " ").replaceAll('"', '""')}"`);
  return `${quoted.join("\t")}\n`;
}
