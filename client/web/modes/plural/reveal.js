import { template } from "../../shell/template.js";
import { pluralEntry } from "./forms.js";

const markup = template(`<ul class="plural-list"></ul>`);

/** @param {import("../../room/protocol.js").Reveal} reveal */
export function reveal({ solution }) {
  const { root } = markup();
  root.append(...solution.plurals.map(pluralEntry));
  return root;
}
