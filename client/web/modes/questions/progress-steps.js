import { template } from "../../shell/template.js";

const markup = template(`<div class="questions-steps"></div>`);

/**
 * A step for each question of the run, filled once it is mastered.
 * @param {number} total
 */
export function progressSteps(total) {
  const { root } = markup();
  const all = Array.from({ length: total }, () => document.createElement("i"));
  root.append(...all);
  root.hidden = total === 1;

  /** @param {number} mastered */
  function fill(mastered) {
    for (const [index, step] of all.entries()) step.classList.toggle("mastered", index < mastered);
  }

  return { element: root, fill };
}
