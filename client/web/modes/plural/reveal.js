import { template } from "../../shell/template.js";
import { pluralEntry } from "./entry.js";

/** @import { PluralSolution, Reveal } from "#protocol" */

const markup = template(`<ul class="plural-list"></ul>`);

/** @param {Reveal} reveal */
export function reveal({ solution }) {
  const { root } = markup();
  const { plurals } = /** @type {PluralSolution} */ (solution);
  root.append(...plurals.map((plural) => pluralEntry(plural)));
  return root;
}
