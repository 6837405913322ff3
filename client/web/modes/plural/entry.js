// A noun with its plural and pattern, as shown after an answer, at the reveal and in the how-to.

import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/** @import { Plural } from "#protocol" */

const markup = template(`
  <li class="plural-entry">
    <div class="plural-forms">
      <span class="plural-singular" data-part="above">
        <bdi data-part="singular" lang="de" translate="no"></bdi>
      </span>
      <span class="plural-pattern" data-part="pattern" dir="auto"></span>
      <b><bdi data-part="forms" lang="de" translate="no"></bdi></b>
    </div>
  </li>`);
const correctionMarkup = template(`
  <span class="plural-singular plural-correction">
    <s data-part="given" lang="de" dir="ltr" translate="no"></s>
    <span data-t="plural.correction"></span>
  </span>`);

/** @param {string} pattern */
export function patternName(pattern) {
  return t(`plural.pattern.${pattern}`);
}

/** @param {Plural} plural */
export function describePattern({ pattern, umlaut }) {
  const name = patternName(pattern ?? "other");
  return umlaut && pattern ? t("plural.withUmlaut", { pattern: name }) : name;
}

/**
 * A host's own noun may have no article.
 * @param {{ article: string, noun: string }} singular
 */
export function withArticle({ article, noun }) {
  return `${article} ${noun}`.trim();
}

/**
 * @param {Plural} plural
 * @param {string} [mistake] shown struck out, lest the right form be taken for the wrong one
 */
export function pluralEntry(plural, mistake) {
  const { root, part } = markup();
  part("singular").textContent = withArticle(plural);
  if (mistake) {
    const correction = correctionMarkup();
    correction.part("given").textContent = mistake;
    part("above").replaceWith(correction.root);
  }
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
