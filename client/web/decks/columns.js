// Asks which language each column is in, where the lesson does not say.

import { languageName, languageOptions, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { reporting } from "./requests.js";

/** @import { Source } from "./shapes.js" */

const LEFT_OUT = "-";
const SHOWN_ROWS = 3;
const MOST_TAUGHT = ["de", "en", "es", "fr", "it", "pt"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

const markup = template(`
  <form class="card stack decks-wide">
    <p data-t="decks.columns.help"></p>
    <div class="decks-cells" data-part="columns"></div>
    <label class="check" data-part="wholeField">
      <input type="checkbox" data-part="whole"><span data-t="decks.columns.whole"></span>
    </label>
    <p class="problem" role="alert" data-part="problem"></p>
    <div class="row"><button class="primary big" data-icon="eye" data-t="decks.preview"></button></div>
  </form>`);
const columnMarkup = template(`
  <div class="stack decks-column">
    <label class="field">
      <span data-part="label"></span>
      <select data-part="language" required>
        <option value="" data-t="decks.columns.choose"></option>
      </select>
    </label>
    <div data-part="cells" translate="no"></div>
  </div>`);
const cellMarkup = template(`<p dir="auto"></p>`);

/**
 * @param {Source} source
 * @param {string[][]} rows the first few, as the server cut them
 * @param {(source: Source) => Promise<void>} preview
 */
export function columnsQuestion(source, rows, preview) {
  const { root, part } = markup();
  const whole = part("whole", HTMLInputElement);
  const { pasted = "" } = source;
  // Commas in every sentence of a plain list look just like columns.
  part("wholeField").hidden = rows[0].length === 1 || !pasted || pasted.includes("\t");
  const lines = pasted.split("\n").filter((line) => line.trim());

  function draw() {
    const shown = (whole.checked ? lines.map((line) => [line]) : rows).slice(0, SHOWN_ROWS);
    part("columns").replaceChildren(...shown[0].map((_, place) => column(shown, place)));
  }

  whole.onchange = draw;
  draw();
  root.onsubmit = reporting(part("problem"), () => {
    const languages = [...root.querySelectorAll("select")].map((select) => select.value);
    return preview({ ...source, languages });
  });
  return root;
}

/**
 * @param {string[][]} rows
 * @param {number} place
 */
function column(rows, place) {
  const { root, part } = columnMarkup();
  part("label").textContent = t("decks.columns.label", { number: place + 1 });
  if (rows[0].length > 1) part("language").append(new Option(t("decks.columns.leave"), LEFT_OUT));
  const others = knownLanguages().filter((code) => !MOST_TAUGHT.includes(code));
  const divider = document.createElement("hr");
  part("language").append(...languageOptions(MOST_TAUGHT), divider, ...languageOptions(others));
  for (const cells of rows) {
    const cell = cellMarkup().root;
    cell.textContent = cells[place];
    part("cells").append(cell);
  }
  return root;
}

/** Browsers name languages but do not list them, so every two-letter code is tried. */
export function knownLanguages() {
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (code) => languageName(code) !== code && Intl.getCanonicalLocales(code)[0] === code,
  );
}
