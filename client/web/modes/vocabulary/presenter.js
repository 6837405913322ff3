// How the run of questions asks for a word, and shows what it should have been.

import { languageName, t } from "../../shell/i18n.js";
import { setPuzzleText, template } from "../../shell/template.js";

/** @import { VocabularyGraded, VocabularyQuestion, VocabularyRound } from "#protocol" */

const UNNAMED = "und"; // as the language of a list's column
const FIELD_LETTERS = 18; // the same for every word, whose length is a secret

const askedMarkup = template(`<b class="vocabulary-asked"></b>`);
const answerMarkup = template(`
  <li class="vocabulary-entry">
    <div>
      <p class="vocabulary-aside">
        <bdi data-part="prompt"></bdi>
        <s data-part="given"></s>
        <b class="vocabulary-slip" data-part="slip"></b>
      </p>
      <b class="vocabulary-word"><bdi data-part="printed"></bdi></b>
    </div>
  </li>`);

/**
 * @param {VocabularyRound} round
 * @returns {import("../questions/interface.js").Presenter}
 */
export function presenter({ language, articles }) {
  return {
    prompt(question) {
      const spells = question.line !== null && question.answer_language === language;
      return spells ? t("vocabulary.prompt.heard") : instruction(question);
    },
    language,
    direction: "ltr", // each question has its own
    question: askedWord,
    questionText: askedText,
    answer: answeredWord,
    correction: (graded) =>
      `${t("vocabulary.shouldBe", { answer: graded.answer })} ${slipNames(graded)}`.trim(),
    remark: slipNames,
    typing: {
      placeholder: t("vocabulary.placeholder"),
      field,
      note: articles === "required" ? t("vocabulary.withArticle") : "",
    },
  };
}

/** @param {VocabularyQuestion} question */
function instruction({ answer_language: code }) {
  return code === UNNAMED
    ? t("vocabulary.prompt.unnamed")
    : t("vocabulary.prompt", { language: languageName(code) });
}

/** @param {VocabularyQuestion} question */
function askedText({ prompt, line }) {
  return typeof line === "number" ? t("questions.number", { number: line + 1 }) : prompt;
}

/** @param {VocabularyQuestion} question */
function field(question) {
  const prompt = askedText(question);
  const { answer_language: language, direction, letters } = question;
  return {
    label: `${instruction(question)}: ${prompt}`,
    length: FIELD_LETTERS,
    script: { language, direction, letters },
  };
}

/** @param {VocabularyQuestion} question */
function askedWord(question) {
  const { root } = askedMarkup();
  const text = askedText(question);
  if (question.prompt) setPuzzleText(root, text, question.prompt_language);
  else root.textContent = text;
  root.style.setProperty("--length", String(text.length));
  return root;
}

/**
 * @param {VocabularyGraded} graded
 * @param {string} mistake
 * @param {VocabularyQuestion} asked
 */
function answeredWord(graded, mistake, asked) {
  const { root, part } = answerMarkup();
  setPuzzleText(part("prompt"), asked.prompt, asked.prompt_language);
  setPuzzleText(part("given"), mistake, asked.answer_language);
  setPuzzleText(part("printed"), graded.printed ?? "", asked.answer_language);
  part("slip").textContent = slipNames(graded);
  part("given").hidden = !mistake;
  part("slip").hidden = !graded.slips?.length;
  return root;
}

/** @param {VocabularyGraded} graded */
function slipNames({ slips = [] }) {
  return slips.map((slip) => t(`vocabulary.slip.${slip}`)).join(" ");
}
