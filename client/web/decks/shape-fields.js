// How a list, paste or file was cut into columns, and the controls that change it.

import { languageName, languageOptions, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { foundSentences } from "./found-sentences.js";

/** @import { Choices, Column, Shape } from "./types.js" */

const LEFT_OUT = "-";
const NOTES = "note";
const SHOWN_ROWS = 3;
const MOST_TAUGHT = ["de", "en", "es", "fr", "it", "pt"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

const markup = template(`
  <div class="stack">
    <div class="decks-cutting" data-part="cutting">
      <label class="field" data-part="separatorField">
        <span data-t="decks.separator"></span><select data-part="separator"></select>
      </label>
      <label class="check">
        <input type="checkbox" data-part="header"><span data-t="decks.header"></span>
      </label>
    </div>
    <div class="decks-cells" data-part="columns"></div>
  </div>`);
const columnMarkup = template(`
  <div class="stack decks-column">
    <label class="field">
      <span data-part="label"></span>
      <select data-part="language"><option value="" data-t="decks.columns.choose"></option></select>
    </label>
    <div data-part="cells" translate="no"></div>
  </div>`);
const cellMarkup = template(`<p dir="auto"></p>`);

/**
 * @param {Shape} shape
 * @param {(choices: Choices, isTick?: boolean) => void} changed gets no languages if the columns
 *   will change
 * @param {{ cutting?: boolean, naming?: boolean, required?: boolean }} [options] whether the
 *   separator and header are offered, whether languages are, and whether every column needs one
 */
export function shapeFields(
  shape,
  changed,
  { cutting = true, naming = true, required = true } = {},
) {
  const { root, part } = markup();
  const separator = part("separator", HTMLSelectElement);
  const header = part("header", HTMLInputElement);
  part("cutting").hidden = !cutting;
  part("columns").hidden = !naming;
  part("separatorField").hidden = shape.separator === null;
  for (const name of new Set([...shape.separators, shape.separator ?? "none"])) {
    separator.add(new Option(t(`decks.separator.${name}`), name, false, name === shape.separator));
  }
  header.checked = shape.header;
  header.parentElement?.toggleAttribute("hidden", shape.separator === "textbook" && !shape.header);
  const columns = shape.columns.map((own, place) => column(own, place, shape.columns.length));
  part("columns").append(...columns.map(({ element }) => element));
  for (const { select } of columns) select.required = required;

  const found = foundSentences(shape);
  root.append(found.element);

  const cutAt = () => (shape.separator === null ? undefined : separator.value);
  const read = () => ({
    separator: cutAt(),
    header: header.checked,
    languages: columns.map(({ select }) => select.value),
    leave_out: found.leftOut(),
  });
  separator.onchange = () => changed({ separator: cutAt() });
  header.onchange = () => changed({ separator: cutAt(), header: header.checked });
  part("columns").onchange = () => changed(read());
  found.element.onchange = () => changed(read(), true);
  return { element: root, read };
}

/**
 * Draws new fields in place of the old, and leaves the focus on the same control.
 * @param {HTMLElement} holder
 * @param {...Node} fields
 */
export function redrawKeepingFocus(holder, ...fields) {
  const controls = () =>
    /** @type {HTMLElement[]} */ ([...holder.querySelectorAll("select, input")]);
  const focused = controls().findIndex((control) => control.matches(":focus"));
  holder.replaceChildren(...fields);
  controls()[focused]?.focus({ preventScroll: true });
}

/**
 * @param {Column} column
 * @param {number} place
 * @param {number} count of all columns
 */
function column({ label, samples, language }, place, count) {
  const { root, part } = columnMarkup();
  const select = part("language", HTMLSelectElement);
  part("label").textContent = t("decks.columns.label", { number: place + 1 });
  if (count > 1) {
    select.add(new Option(t("decks.columns.leave"), LEFT_OUT));
    select.add(new Option(t("decks.columns.notes"), NOTES));
  }
  const all = new Set([...knownLanguages(), language]);
  for (const listed of ["", LEFT_OUT, NOTES, ...MOST_TAUGHT]) all.delete(listed);
  const divider = document.createElement("hr");
  select.append(...languageOptions(MOST_TAUGHT), divider, ...languageOptions([...all]));
  select.value = language;
  for (const text of [label, ...samples].filter(Boolean).slice(0, SHOWN_ROWS)) {
    const cell = cellMarkup().root;
    cell.textContent = text;
    part("cells").append(cell);
  }
  if (label) part("cells").firstElementChild?.classList.add("decks-label");
  return { element: root, select };
}

/** @type {string[] | undefined} */
let known;

/** Browsers name languages but do not list them, so every two-letter code is tried. */
export function knownLanguages() {
  known ??= LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => languageName(code) !== code && Intl.getCanonicalLocales(code)[0] === code)
    .filter((code) => code !== "tw" || languageName(code) !== languageName("ak")); // both "Akan"
  return known;
}
