// Someone else's run, large: each answer with its question, where the stage has them.

import { t } from "../../shell/i18n.js";
import { setPuzzleText, template } from "../../shell/template.js";
import { verdictMark } from "./verdict.js";

/**
 * @import { GivenAnswer, QuestionsGlimpse } from "#protocol"
 * @import { GlimpseSize } from "../interface.js"
 * @import { QuestionsRound } from "./interface.js"
 */

const LATEST = 4; // while the run goes on

const markup = template(`
  <div class="questions-answers"><p data-part="count"></p><ol class="questions-given" data-part="list"></ol></div>`);
const answerMarkup = template(`
  <li>
    <span>
      <span class="muted" data-part="asked"></span>
      <span class="muted" data-part="dash">–</span>
      <b data-part="text"></b>
    </span>
  </li>`);

/**
 * @param {QuestionsRound} round
 * @param {GlimpseSize} size
 */
export function answerList({ total, exam, language }, size) {
  const { root, part } = markup();
  root.classList.toggle("live", size === "large");
  let shown = "";

  /** @param {QuestionsGlimpse} board */
  function update({ mastered, answers, given }) {
    const replies = given ?? answers.map((right) => ({ asked: "", text: "", right }));
    const state = JSON.stringify([mastered, replies]);
    if (state === shown) return;
    shown = state;
    const label = exam && !answers.length ? "questions.answered" : "questions.mastered";
    part("count").textContent = t(label, { mastered, total });
    const listed = size === "large" ? replies.slice(-LATEST) : replies;
    part("list").replaceChildren(...listed.map((reply) => line(reply, language)));
  }

  return { element: root, update, flows: true };
}

/**
 * @param {GivenAnswer} reply
 * @param {string} language
 */
function line({ asked, text, right }, language) {
  const { root, part } = answerMarkup();
  if (right !== null) root.prepend(verdictMark(right));
  setPuzzleText(part("asked"), asked, language);
  part("dash").hidden = !asked;
  setPuzzleText(part("text"), text || (asked && "…"), language);
  return root;
}
