// The sentences that were cut from running text, for their teacher to tick those to keep.

import { t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";

/** @import { Shape } from "./types.js" */

const markup = template(`
  <fieldset class="decks-found">
    <legend data-t="decks.found"></legend>
    <div class="decks-own" data-part="list"></div>
    <div class="row">
      <button type="button" class="compact" data-part="all"></button>
      <span class="muted" role="status" data-part="count"></span>
    </div>
  </fieldset>`);
const sentenceMarkup = template(`
  <label class="check"><input type="checkbox" data-part="box"><span data-part="text"></span></label>`);

/** @param {Shape} shape */
export function foundSentences({ found, columns }) {
  const { root, part } = markup();
  root.hidden = !found.length;
  const boxes = found.map(({ key, text, kept }) => {
    const sentence = sentenceMarkup();
    const box = Object.assign(sentence.part("box", HTMLInputElement), {
      value: key,
      checked: kept,
    });
    setPuzzleText(sentence.part("text"), text, columns[0]?.language ?? "");
    part("list").append(sentence.root);
    return box;
  });
  const leftOut = () => boxes.filter((box) => !box.checked).map((box) => box.value);

  function draw() {
    const total = boxes.length;
    part("all").textContent = t(leftOut().length ? "decks.found.all" : "decks.found.none");
    part("count").textContent = t("decks.found.count", { kept: total - leftOut().length, total });
  }

  part("all").onclick = () => {
    const checked = leftOut().length > 0;
    for (const box of boxes) box.checked = checked;
    root.dispatchEvent(new Event("change", { bubbles: true }));
  };
  root.addEventListener("change", draw);
  draw();
  return { element: root, leftOut };
}
