// The sentence race: put scattered words in order.

import { loadModule, loadStyle } from "../../shell/features.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { play } from "./play.js";

/**
 * @import { RoomSettings } from "#protocol"
 * @import { Mode } from "../interface.js"
 */

const settingsMarkup = template(`
  <div class="stack">
    <label class="check">
      <input type="checkbox" data-part="punctuation">
      <span>
        <span data-t="sentence.punctuation"></span>
        <small data-t="sentence.punctuation.help"></small>
      </span>
    </label>
    <details>
      <summary data-t="sentence.marks"></summary>
      <select data-part="marks" data-t-label="sentence.marks">
        <option value="auto" data-t="sentence.marks.auto"></option>
        <option value="always" data-t="sentence.marks.always"></option>
        <option value="never" data-t="sentence.marks.never"></option>
      </select>
    </details>
    <details>
      <summary data-t="sentence.decoys"></summary>
      <select data-part="decoys" data-t-label="sentence.decoys">
        <option value="" data-t="sentence.decoys.auto"></option>
        <option value="0" data-t="sentence.decoys.none"></option>
        <option>1</option><option>2</option><option>3</option><option>4</option>
      </select>
    </details>
  </div>`);
const howToMarkup = template(`
  <div class="stack">
    <div class="sentence-demo" data-part="demo" aria-hidden="true"></div>
    <p><span data-t="sentence.howTo"></span> <span data-race data-t="sentence.howTo.race"></span></p>
    <p data-marks data-t="sentence.howTo.marks"></p>
  </div>`);
const demoTileMarkup = template(`<span class="tile"></span>`);

function settings() {
  const { root, part } = settingsMarkup();
  const decoys = part("decoys", HTMLSelectElement);
  const read = () => ({
    decoys: decoys.value ? Number(decoys.value) : null,
    punctuation: part("punctuation", HTMLInputElement).checked,
    marks: /** @type {RoomSettings["marks"]} */ (part("marks", HTMLSelectElement).value),
  });
  return { element: root, read };
}

function howTo() {
  const { root, part } = howToMarkup();
  for (const word of t("sentence.example").split(" ")) {
    const tile = demoTileMarkup().root;
    tile.textContent = word;
    part("demo").append(tile);
  }
  return root;
}

/** @type {Mode["reveal"]} */
function reveal(...given) {
  const root = document.createElement("div");
  /** @type {Promise<typeof import("./reveal.js")>} */
  const loading = loadModule("modes/sentence/reveal.js");
  Promise.all([loading, loadStyle("modes/sentence/reveal.css")]).then(
    ([loaded]) => root.append(loaded.reveal(...given)),
    () => {}, // the answer stands without it
  );
  return root;
}

/** @type {Mode} */
export default { play, reveal, settings, howTo };
