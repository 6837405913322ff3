// How the run of questions asks for a noun's plural, and shows what it should have been.

import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { describePattern, pluralEntry, withArticle } from "./entry.js";

/** @import { Plural, Question } from "#protocol" */

const markup = template(`
  <span class="plural-noun" lang="de" dir="ltr" translate="no">
    <span class="plural-article" data-part="article"></span> <b data-part="noun"></b>
  </span>`);

/**
 * @param {{ loose_spelling: boolean }} round
 * @returns {import("../questions/interface.js").Presenter}
 */
export function presenter(round) {
  return {
    prompt: t("plural.prompt"),
    language: "de",
    direction: "ltr",
    question: askedNoun,
    questionText: withArticle,
    answer: ({ plural }, mistake) => pluralEntry(plural, mistake),
    correction,
    typing: {
      placeholder: t("plural.placeholder"),
      field: ({ noun }) => ({ label: t("plural.input", { noun }), length: noun.length }),
      lead: "die",
      letters: "äöüß",
      note: round.loose_spelling ? t("plural.loose") : "",
    },
  };
}

/** @param {Question} question */
function askedNoun(question) {
  const { root, part } = markup();
  part("article").textContent = question.article;
  part("noun").textContent = question.noun;
  root.style.setProperty("--length", String(withArticle(question).length));
  return root;
}

/** @param {{ plural: Plural }} graded */
function correction({ plural }) {
  return t("plural.shouldBe", { form: `die ${plural.forms[0]}`, pattern: describePattern(plural) });
}
