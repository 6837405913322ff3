// Someone else's run: how many questions they have mastered, and how their last answers went.

import { formatNumber, t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { answerList } from "./answer-list.js";
import { verdictMark } from "./verdict.js";

/**
 * @import { Glimpse, GlimpseSize } from "../interface.js"
 * @import { QuestionsRound } from "./interface.js"
 */

const ANSWERS_SHOWN = 6;

const markup = template(`
  <div class="questions-glimpse" role="img">
    <p dir="ltr"><b data-part="mastered"></b>/<span data-part="total"></span></p>
    <div class="questions-trail" data-part="trail"></div>
  </div>`);

/**
 * @param {QuestionsRound} round
 * @param {GlimpseSize} size
 * @returns {Glimpse}
 */
export function glimpse(round, size) {
  return size === "small" ? tally(round) : answerList(round, size);
}

/** @param {QuestionsRound} round */
function tally({ total, exam }) {
  const { root, part } = markup();
  part("total").textContent = formatNumber(total);
  let shown = "";

  /** @param {{ mastered: number, answers: boolean[] }} board */
  function update({ mastered, answers }) {
    const state = `${mastered} ${answers}`;
    if (state === shown) return;
    shown = state;
    part("mastered").textContent = formatNumber(mastered);
    part("trail").replaceChildren(...answers.slice(-ANSWERS_SHOWN).map(verdictMark));
    const label = exam && !answers.length ? "questions.answered" : "questions.mastered";
    root.setAttribute("aria-label", t(label, { mastered, total }));
  }

  update({ mastered: 0, answers: [] });
  return { element: root, update };
}
