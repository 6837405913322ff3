// The play area: one noun at a time, and under it what the last answers should have been.

import { announce } from "../../shell/announce.js";
import { t } from "../../shell/i18n.js";
import { playSound } from "../../shell/sounds.js";
import { template } from "../../shell/template.js";
import { chosenAnswer } from "./choices.js";
import { describePattern, pluralEntry, withArticle } from "./forms.js";
import { steps } from "./steps.js";
import { typedAnswer } from "./typed.js";
import { verdictMark } from "./verdict.js";
import { waitNotice } from "./wait.js";

/**
 * @import { Graded, PluralRound, Question, Refusal } from "#protocol"
 * @import { Room } from "../../room/room.js"
 * @import { PlayArea } from "../interface.js"
 *
 * @typedef {object} Answering One way to give a plural.
 * @property {HTMLElement} element
 * @property {(question: Question, draft?: string) => void} ask
 * @property {() => string} draft
 * @property {(open: boolean) => void} setOpen
 * @property {() => void} focus
 */

/** @type {WeakMap<object, { item: number, draft: string }>} By the `round` frame of a reconnect. */
const interrupted = new WeakMap();

const markup = template(`
  <div class="plural-play">
    <p class="plural-card">
      <span class="plural-prompt" data-t="plural.prompt"></span>
      <span class="plural-noun" data-part="singular" lang="de" dir="ltr" translate="no">
        <span class="plural-article" data-part="article"></span> <b data-part="noun"></b>
      </span>
      <span class="plural-hint" data-part="hint" dir="auto" translate="no"></span>
    </p>
    <div class="plural-answering" data-part="answering"></div>
    <p class="plural-note" data-part="loose" data-t="plural.loose"></p>
    <p class="plural-note" data-part="exam" data-t="plural.exam"></p>
    <ul class="plural-answered" data-part="answered"></ul>
  </div>`);

/**
 * @param {PluralRound} round
 * @param {Room} room
 * @param {AbortSignal} signal
 * @returns {PlayArea}
 */
export function play(round, room, signal) {
  const { root, part } = markup();
  let question = round.question;
  let locked = true;
  // Ended by a grade or an error. If neither comes, the reconnect builds a new area.
  let awaitingGrade = false;
  let given = "";

  const chooses = Boolean(question?.choices);
  const answering = chooses ? chosenAnswer(answer, signal) : typedAnswer(answer);
  const wait = waitNotice(draw, signal);
  const run = steps(round.total);
  root.classList.toggle("chooses", chooses);
  root.prepend(run.element);
  part("answering").append(answering.element, wait.element);
  part("loose").hidden = chooses || !round.loose_spelling;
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
    part("article").textContent = question.article;
    part("noun").textContent = question.noun;
    part("hint").textContent = question.hint;
    part("singular").style.setProperty("--length", String(withArticle(question).length));
    part("hint").before(part("singular")); // inserted anew, it slides in again
    answering.ask(question, draft);
  }

  /** @param {Graded} graded */
  function takeGrade(graded) {
    awaitingGrade = false;
    question = graded.question;
    run.fill(graded.mastered);
    showGrade(part("answered"), graded, given);
    wait.start(graded.wait);
    ask();
    draw();
    if (!question) return; // the frame announces how the round went
    if (round.exam) playSound("place");
    else playSound(graded.correct ? "right" : "wrong");
    announce(describeGrade(graded, question));
  }

  /** @param {Refusal} error */
  function takeError({ code, detail }) {
    awaitingGrade = false;
    // A wait that this area did not know of: it outlasted a reload or a pause.
    if (code === "wait") {
      wait.start(Number(detail));
      announce(t("plural.wait", { seconds: Number(detail) }));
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
      // A pause takes the focus away, and the area is inert until this call has returned.
      if (locked && !isLocked) queueMicrotask(answering.focus);
      locked = isLocked;
      draw();
    },
  };
}

/**
 * A missed noun comes back, so its plural stays only until the next answer.
 * @param {HTMLElement} list
 * @param {Graded} graded
 * @param {string} given
 */
function showGrade(list, { correct, plural }, given) {
  if (correct === null || !plural) return;
  const entry = pluralEntry(plural, correct ? "" : given);
  entry.classList.add(correct ? "right" : "wrong");
  entry.prepend(verdictMark(correct));
  list.querySelector("li.wrong")?.remove();
  list.prepend(entry);
}

/**
 * @param {Graded} graded
 * @param {Question} next
 */
function describeGrade({ correct, plural, wait }, next) {
  const upcoming = t("plural.next", { noun: withArticle(next) });
  if (!plural) return upcoming;
  const form = `die ${plural.forms[0]}`;
  const sentences = [
    correct ? t("plural.right") : t("plural.shouldBe", { form, pattern: describePattern(plural) }),
    wait ? t("plural.wait", { seconds: wait }) : "",
    upcoming,
  ];
  return sentences.filter(Boolean).join(" ");
}
