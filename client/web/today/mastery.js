// How firmly a learner holds what they have met.

import { formatNumber, t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";

const STEPS = /** @type {const} */ (["mastered", "known", "learning"]);

const markup = template(`
  <section class="card stack">
    <h2 data-t="today.memory"></h2>
    <div class="today-bar" data-part="bar" aria-hidden="true"></div>
    <ul class="today-steps" data-part="steps"></ul>
    <p class="muted" data-t="today.mastered.how"></p>
    <details data-part="folded">
      <summary data-t="today.mastered.show"></summary>
      <ul class="today-items" data-part="items"></ul>
    </details>
  </section>`);
const shareMarkup = template(`<span></span>`);
const stepMarkup = template(`<li><b data-part="count"></b> <span data-part="name"></span></li>`);
const itemMarkup = template(`<li><bdi data-part="item"></bdi></li>`);

/** @param {import("./types.js").Today} today */
export function mastery(today) {
  const { root, part } = markup();
  root.hidden = STEPS.every((name) => today[name] === 0);
  for (const name of STEPS) {
    const [share, step] = [shareMarkup().root, stepMarkup()];
    share.dataset.step = step.root.dataset.step = name;
    share.style.flexGrow = String(today[name]);
    step.part("count").textContent = formatNumber(today[name]);
    step.part("name").textContent = t(`today.${name}`);
    part("bar").append(share);
    part("steps").append(step.root);
  }
  part("folded").hidden = today.mastered_items.length === 0;
  for (const { item } of today.mastered_items) {
    const row = itemMarkup();
    setPuzzleText(row.part("item"), item, today.language);
    part("items").append(row.root);
  }
  return root;
}
