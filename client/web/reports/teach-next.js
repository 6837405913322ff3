// The items that went worst, with the class's own mistakes and no names.

import { t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";
import { percent } from "./labels.js";
import { accuracyBar } from "./tables.js";

/** @import { Item } from "./types.js" */

const SHOWN = 6;

const markup = template(`
  <section class="card stack">
    <h2 data-t="reports.next"></h2>
    <p class="muted" data-part="summary"></p>
    <ol class="reports-hardest" data-part="items"></ol>
    <p class="muted" data-part="more"></p>
  </section>`);

const itemMarkup = template(`
  <li class="stack">
    <h3 data-part="item"></h3>
    <ul class="reports-mistakes" data-part="mistakes" data-t-label="reports.mistakes"></ul>
  </li>`);

const mistakeMarkup = template(`
  <li data-icon="close"><bdi data-part="text"></bdi> <span class="muted" data-part="count"></span></li>`);
const otherOrderMarkup = template(`
  <li>
    <span><bdi data-part="text"></bdi> <small class="muted" data-t="reports.unknown"></small></span>
    <span class="muted" data-part="count"></span>
  </li>`);

/**
 * @param {Item[]} items
 * @param {string} language
 */
export function teachNext(items, language) {
  const { root, part } = markup();
  const right = items.reduce((sum, item) => sum + item.right, 0);
  const asked = items.reduce((sum, item) => sum + item.asked, 0);
  // By number and not by share: a noun that one pupil reached and missed is no lesson for all.
  const missed = items.filter((item) => wrong(item) > 0).sort((a, b) => wrong(b) - wrong(a));
  const hardest = missed.slice(0, SHOWN);
  part("summary").textContent = hardest.length
    ? t("reports.next.summary", { percent: percent(right / asked) })
    : t("reports.next.none");
  part("items").append(...hardest.map((item) => hardItem(item, language)));
  part("items").hidden = !hardest.length;
  part("more").textContent = t("reports.next.more", { count: missed.length - hardest.length });
  part("more").hidden = missed.length === hardest.length;
  return root;
}

/** @param {Item} item */
function wrong({ asked, right }) {
  return asked - right;
}

/**
 * @param {Item} item
 * @param {string} language
 */
function hardItem(item, language) {
  const { root, part } = itemMarkup();
  setPuzzleText(part("item"), item.item, language);
  part("item").after(accuracyBar(item));
  part("mistakes").hidden = !item.mistakes.length;
  for (const { written, count, wrong } of item.mistakes) {
    const mistake = wrong ? mistakeMarkup() : otherOrderMarkup();
    setPuzzleText(mistake.part("text"), written, language);
    mistake.part("count").textContent = t("reports.times", { count });
    part("mistakes").append(mistake.root);
  }
  return root;
}
