// The play area: one question at a time, and under it what the last answers should have been.

import { announce } from "../../shell/announce.js";
import { t } from "../../shell/i18n.js";
import { playSound } from "../../shell/sounds.js";
import { template } from "../../shell/template.js";
import { chosenAnswer } from "./chosen-answer.js";
import { progressSteps } from "./progress-steps.js";
import { typedAnswer } from "./typed-answer.js";
import { verdictMark } from "./verdict.js";
import { waitNotice } from "./wait-notice.js";

/**
 * @import { Refusal } from "#protocol"
 * @import { Room } from "../../room/room.js"
 * @import { PlayArea } from "../interface.js"
 * @import { Presenter, Question, QuestionGraded, QuestionsRound } from "./interface.js"
 */

/** @type {WeakMap<object, { item: number, draft: string }>} By the `round` frame of a reconnect. */
const interrupted = new WeakMap();

const markup = template(`
  <div class="questions-play">
    <p class="questions-card">
      <span class="questions-prompt" data-part="prompt"></span>
      <span class="questions-asked" data-part="asked"></span>
      <span class="questions-hint" data-part="hint" dir="auto" translate="no"></span>
    </p>
    <div class="questions-answering" data-part="answering"></div>
    <p class="questions-note" data-part="note"></p>
    <p class="questions-note" data-part="exam" data-t="questions.exam"></p>
    <ul class="questions-answered" data-part="answered"></ul>
  </div>`);

/**
 * @param {QuestionsRound} round
 * @param {Presenter} presenter
 * @param {Room} room
 * @param {AbortSignal} signal
 * @returns {PlayArea}
 */
export function play(round, presenter, room, signal) {
  const { root, part } = markup();
  /** @type {Question | null} */
  let question = round.question;
  let locked = true;
  // Ended by a grade or an error. If neither comes, the reconnect builds a new area.
  let awaitingGrade = false;
  let given = "";

  const chooses = Boolean(question?.choices);
  const answering = chooses
    ? chosenAnswer(answer, presenter, signal)
    : typedAnswer(answer, presenter);
  const wait = waitNotice(draw, signal);
  const run = progressSteps(round.total);
  root.classList.toggle("chooses", chooses);
  root.prepend(run.element);
  part("answering").append(answering.element, wait.element);
  part("note").textContent = presenter.typing.note ?? "";
  part("note").hidden = chooses || !presenter.typing.note;
  part("exam").hidden = !round.exam;
  root.classList.toggle("exam", round.exam);

  const isOpen = () => !locked && !wait.isRunning();

  /** @param {string} text */
  function answer(text) {
    if (!question || awaitingGrade || !isOpen()) return false;
    given = text;
    awaitingGrade = room.send({ type: "answer", round: round.round, item: question.item, text });
    draw();
    return awaitingGrade;
  }

  /** @param {string} [draft] */
  function ask(draft) {
    if (!question) return;
    const { prompt } = presenter;
    part("prompt").textContent = typeof prompt === "string" ? prompt : prompt(question);
    part("asked").replaceChildren(presenter.question(question));
    part("hint").textContent = question.hint ?? "";
    answering.ask(question, draft);
  }

  /** @param {QuestionGraded} graded */
  function takeGrade(graded) {
    awaitingGrade = false;
    if (graded.correct !== null) {
      const entry = presenter.answer(graded, graded.correct ? "" : given, question);
      showGrade(part("answered"), entry, graded.correct);
    }
    question = graded.question;
    run.fill(graded.mastered);
    wait.start(graded.wait);
    ask();
    draw();
    if (!question) return; // the frame announces how the round went
    if (round.exam) playSound("place");
    else playSound(graded.correct ? "right" : "wrong");
    announce(describeGrade(presenter, graded));
  }

  /** @param {Refusal} error */
  function takeError({ code, detail }) {
    awaitingGrade = false;
    // A wait that this area did not know of: it outlasted a reload or a pause.
    if (code === "wait") {
      wait.start(Number(detail));
      announce(t("questions.wait", { seconds: Number(detail) }));
    }
    draw();
  }

  function draw() {
    const over = !question || room.latest.done !== undefined;
    root.classList.toggle("over", over);
    root.classList.toggle("awaiting", awaitingGrade);
    answering.setOpen(isOpen());
  }

  const kept = interrupted.get(round);
  ask(kept?.item === question?.item ? kept?.draft : "");
  run.fill(round.mastered);
  room.on("graded", takeGrade, signal);
  room.on("error", takeError, signal);
  signal.addEventListener("abort", () => {
    const next = room.latest.round;
    if (!question || next?.round !== round.round) return;
    interrupted.set(next, { item: question.item, draft: answering.draft() });
  });

  return {
    element: root,
    focus: answering.focus,
    setLocked(isLocked) {
      // A pause takes the focus away, and the area is hidden until this call has returned.
      if (locked && !isLocked) queueMicrotask(answering.focus);
      locked = isLocked;
      draw();
    },
  };
}

/**
 * A missed question comes back, so its answer stays only until the next answer.
 * @param {HTMLElement} list
 * @param {HTMLElement} entry
 * @param {boolean} correct
 */
function showGrade(list, entry, correct) {
  entry.classList.add(correct ? "right" : "wrong");
  entry.prepend(verdictMark(correct));
  list.querySelector("li.wrong")?.remove();
  list.prepend(entry);
}

/**
 * @param {Presenter} presenter
 * @param {QuestionGraded} graded
 */
function describeGrade(presenter, graded) {
  const { correct, question, wait } = graded;
  const upcoming = t("questions.next", { question: presenter.questionText(question) });
  if (correct === null) return upcoming;
  const sentences = [
    correct ? t("questions.right") : presenter.correction(graded),
    correct ? presenter.remark?.(graded) : "",
    wait ? t("questions.wait", { seconds: wait }) : "",
    upcoming,
  ];
  return sentences.filter(Boolean).join(" ");
}
