import { template } from "../../shell/template.js";
import { pluralEntry } from "./forms.js";

/** @import { Plural } from "./protocol.js" */

const markup = template(`<ul class="plural-list"></ul>`);

/** @param {import("../../room/protocol.js").Reveal} reveal */
export function reveal({ solution }) {
  const { root } = markup();
  /** @type {Plural[]} */
  const plurals = solution.plurals;
  root.append(...plurals.map((plural) => pluralEntry(plural)));
  return root;
}
