// The play area: joins the grid and both keyboards to the room.

import { announce } from "../../shell/announce.js";
import { explainError, languageName, t } from "../../shell/i18n.js";
import { measure } from "../../shell/measure.js";
import { playSound } from "../../shell/sounds.js";
import { template } from "../../shell/template.js";
import { Draft } from "./draft-row.js";
import { grid } from "./grid.js";
import { legend } from "./how-to.js";
import { typingInput } from "./physical-keyboard.js";
import { capital, describeRow } from "./rows.js";
import { keyboard } from "./screen-keyboard.js";
import { countOutcome, countRound, forgetRound, noteProgress, roundId } from "./statistics.js";

/**
 * @import { Refusal, Row, WordRound } from "#protocol"
 * @import { Room } from "../../room/room.js"
 * @import { PlayArea } from "../interface.js"
 * @import { Typist } from "./physical-keyboard.js"
 */

export const REFUSALS = ["wrong_length", "not_a_word", "already_guessed", "hard_mode"];

/** @type {WeakMap<object, { draft: Draft, row: number }>} By the `round` frame of a reconnect. */
const interrupted = new WeakMap();

const markup = template(`
  <div class="word-play">
    <div class="word-board" data-part="board"></div>
    <p class="word-note" data-part="note"></p>
  </div>`);

/**
 * @param {WordRound} round
 * @param {Room} room
 * @param {AbortSignal} signal
 * @returns {PlayArea}
 */
export function play(round, room, signal) {
  const { root, part } = markup();
  const rows = [...round.rows];
  const draft = draftFor(round);
  const id = roundId(room, round.round);
  let wasAway = false;
  let locked = true;
  // Ended by marks or an error. If neither comes, the reconnect builds a new area.
  let awaitingMarks = false;

  /** @type {Typist} */
  const typist = {
    type: (text) => edit(() => draft.type(text)),
    erase: () => edit(() => draft.erase()),
    step: (cells) => edit(() => draft.select(draft.cursor + cells)),
    submit,
  };
  const board = grid(round, (cell) => edit(() => draft.select(cell)));
  const keys = keyboard(round.keyboard, typist);
  const input = typingInput(typist, signal);
  measure(part("board")).append(input, board.element);
  root.append(keys.element);
  // A clicked key must not take the focus, or Enter would press it again.
  root.onmousedown = (event) => event.preventDefault();

  const isSolved = () => rows.slice(-1)[0]?.marks.every((mark) => mark === "correct") ?? false;
  const isOver = () =>
    isSolved() || rows.length === round.tries || Boolean(room.latest.done ?? room.latest.reveal);

  /** @param {() => void} change */
  function edit(change) {
    if (awaitingMarks || isOver()) return;
    change();
    draw();
  }

  function submit() {
    if (locked || awaitingMarks || isOver() || !draft.word) return;
    if (draft.firstGap >= 0) {
      draft.select(draft.firstGap);
      refuse(t("word.incomplete", { count: round.letters }));
    } else {
      awaitingMarks = room.send({ type: "guess", round: round.round, word: draft.word });
      if (awaitingMarks) noteProgress(id, rows.length + 1);
      draw();
    }
  }

  /** @param {Row} row */
  function takeMarks(row) {
    awaitingMarks = false;
    rows.push(row);
    draft.clear();
    board.add(row);
    keys.learn(row);
    draw();
    if (isOver()) return; // the frame announces how the round went
    playSound("place");
    announce(describeRow(row));
  }

  /** @param {Refusal} error */
  function takeError(error) {
    awaitingMarks = false;
    if (REFUSALS.includes(error.code)) refuse(explainRefusal(error, rows, draft));
    else draw();
  }

  /** @param {string} reason */
  function refuse(reason) {
    draw(reason);
    board.shake();
    announce(reason);
  }

  function draw(refusal = "") {
    board.showDraft(draft);
    root.classList.toggle("awaiting", awaitingMarks);
    part("note").classList.toggle("refusal", refusal !== "");
    part("note").replaceChildren(isOver() ? "" : refusal || status(round, rows.length));
    if (!isOver()) return;
    board.close();
    input.disabled = keys.element.disabled = true;
    if (isSolved()) countRound(id, rows.length);
    else if (room.latest.done) countOutcome(id, room.latest.done.outcome);
  }

  noteProgress(id, rows.length);
  for (const row of rows) keys.learn(row);
  room.on("marks", takeMarks, signal);
  room.on("error", takeError, signal);
  room.watch(["done", "reveal"], () => draw(), signal);
  room.on(
    "welcome",
    () => {
      wasAway = true;
    },
    signal,
  );
  signal.addEventListener("abort", () => {
    const phase = room.latest.phase;
    const goesOn = phase?.round === round.round && ["playing", "reveal"].includes(phase.phase);
    if (!goesOn && !wasAway) forgetRound(id); // skipped, or the match was ended
    const next = room.latest.round;
    if (next?.round === round.round) interrupted.set(next, { draft, row: rows.length });
  });

  return {
    element: root,
    setLocked(isLocked) {
      locked = isLocked;
    },
    focus() {
      // A touch screen has the keys below, and may scroll or zoom to a focused input.
      if (!matchMedia("(pointer: coarse)").matches) input.focus({ preventScroll: true });
    },
  };
}

/**
 * What was typed before a reconnect stays, unless the server got it as a guess after all.
 * @param {WordRound} round
 */
function draftFor(round) {
  const kept = interrupted.get(round);
  const fits = kept?.row === round.rows.length && kept.draft.cells.length === round.letters;
  return fits ? kept.draft : new Draft(round.letters, round.keyboard.join(""));
}

/**
 * @param {WordRound} round
 * @param {number} used tries
 */
function status({ language, letters, tries, hard_mode }, used) {
  if (used === 1) return legend();
  const text = used
    ? t("word.left", { count: tries - used })
    : t("word.begin", { count: letters, language: languageName(language) });
  return hard_mode ? `${text} · ${t("word.hardMode")}` : text;
}

/**
 * The server names the letter that hard mode misses; the rows tell whether it has a place.
 * @param {Refusal} error
 * @param {Row[]} rows
 * @param {Draft} draft
 */
function explainRefusal(error, rows, draft) {
  if (error.code !== "hard_mode") return explainError(error);
  const missed = error.detail;
  const cell = draft.cells.findIndex(
    (typed, index) =>
      typed !== missed &&
      rows.some(({ word, marks }) => word[index] === missed && marks[index] === "correct"),
  );
  const letter = capital(missed);
  if (cell >= 0) return t("word.mustStay", { letter, place: cell + 1 });
  return t(draft.cells.includes(missed) ? "word.mustRepeat" : "word.mustUse", { letter });
}
