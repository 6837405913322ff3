// A noun with its plural and pattern, as shown after an answer, at the reveal and in the how-to.

import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/** @import { Plural } from "./protocol.js" */

const markup = template(`
  <li class="plural-entry">
    <div class="plural-forms" lang="de" dir="ltr" translate="no">
      <span class="plural-singular" data-part="singular"></span>
      <b data-part="forms"></b>
    </div>
    <span class="plural-pattern" data-part="pattern" dir="auto"></span>
  </li>`);

/** @param {string} pattern */
export function patternName(pattern) {
  return t(`plural.pattern.${pattern}`);
}

/** @param {Plural} plural */
export function describePattern({ pattern, umlaut }) {
  const name = patternName(pattern ?? "other");
  if (!umlaut || !pattern) return name;
  return pattern === "none" ? t("plural.umlautOnly") : t("plural.withUmlaut", { pattern: name });
}

/**
 * A host's own noun may have no article.
 * @param {{ article: string, noun: string }} singular
 */
export function withArticle({ article, noun }) {
  return `${article} ${noun}`.trim();
}

/** @param {Plural} plural */
export function pluralEntry(plural) {
  const { root, part } = markup();
  part("singular").textContent = withArticle(plural);
  for (const [index, form] of plural.forms.entries()) {
    part("forms").append(index ? " / " : "die ", ...withChangesMarked(form, plural.noun));
  }
  part("forms").normalize();
  part("pattern").textContent = describePattern(plural);
  return root;
}

/**
 * @param {string} form
 * @param {string} singular
 */
function withChangesMarked(form, singular) {
  return [...form].map((letter, index) => {
    if (letter === singular[index]) return letter;
    const change = document.createElement("u");
    change.textContent = letter;
    return change;
  });
}
