import { template } from "../../shell/template.js";
import { pluralEntry } from "./entry.js";

/** @import { Plural } from "#protocol" */

/** @type {Plural[]} */
const EXAMPLES = [
  { article: "der", noun: "Hund", forms: ["Hunde"], pattern: "e", umlaut: false },
  { article: "das", noun: "Buch", forms: ["Bücher"], pattern: "er", umlaut: true },
];

const markup = template(`
  <div class="stack">
    <p><span data-t="plural.howTo"></span> <span data-race data-t="plural.howTo.race"></span></p>
    <ul class="plural-list" data-part="examples"></ul>
    <p class="muted" data-t="plural.howTo.misses"></p>
  </div>`);

export function howTo() {
  const { root, part } = markup();
  part("examples").append(...EXAMPLES.map((plural) => pluralEntry(plural)));
  return root;
}
