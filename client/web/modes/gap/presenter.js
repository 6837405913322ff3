// How the run of questions asks for a gap, and shows what it should have held.

import { t } from "../../shell/i18n.js";
import { askedSentence } from "./asked.js";
import { spokenSentence, translationFor } from "./cues.js";
import { gapEntry, textIn } from "./entry.js";

/**
 * @import { GapGraded, GapQuestion, GapRound } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const USUAL_LENGTH = 12; // letters of an answer

/**
 * @param {GapRound} round
 * @param {Room} room
 * @param {AbortSignal} signal
 * @returns {import("../questions/interface.js").Presenter}
 */
export function presenter({ language = "", direction, keys }, room, signal) {
  const script = { language, direction };
  let showTranslation = () => {};
  room.on("seat", () => showTranslation(), signal);

  /** @param {GapQuestion} question */
  function questionText(question) {
    const translation = translationFor(question.translations, room.hintChoice);
    return `${numberOf(question)}${spokenSentence(question)} ${translation.text}`;
  }

  return {
    prompt: (question) => numberOf(question) + t("gap.prompt"),
    language,
    direction,
    question(question) {
      const { element, translate } = askedSentence(question, script);
      showTranslation = () => translate(room.hintChoice);
      showTranslation();
      const needsOrder = question.blanks.length > 1 && !question.choices;
      if (needsOrder) element.append(textIn("small", t("gap.inOrder")));
      return element;
    },
    questionText,
    answer: (graded, mistake) =>
      gapEntry(graded.sentence, script, { mistake, remarks: [slipName(graded)] }),
    correction: (graded) =>
      `${t("gap.shouldBe", { answer: graded.sentence.fills.join(", ") })} ${slipName(graded)}`,
    typing: {
      placeholder: t("gap.placeholder"),
      field: (question) => ({
        label: questionText(question),
        length: USUAL_LENGTH * question.blanks.length,
      }),
      letters: keys,
    },
  };
}

/**
 * By which a player who listens knows their sentence.
 * @param {GapQuestion} question
 */
function numberOf({ line }) {
  return typeof line === "number" ? `${t("questions.number", { number: line + 1 })}: ` : "";
}

/** @param {GapGraded} graded */
function slipName({ slip }) {
  return slip ? t("gap.accent") : "";
}
