// A run of questions. No mode itself: a mode spreads `questionRun(presenter)` into its own export.

import { play } from "./play.js";

/**
 * @import { Mode } from "../interface.js"
 *
 * @typedef {object} Presenter How a mode shows its own fields of `question` and `graded`.
 * @property {string} prompt Stands above every question.
 * @property {string} language Of the answers.
 * @property {"ltr" | "rtl"} direction
 * @property {(question: any) => HTMLElement} question
 * @property {(question: any) => string} questionText For a screen reader.
 * @property {(graded: any, mistake: string) => HTMLElement} answer A list item with the right one.
 * @property {(graded: any) => string} correction For a screen reader, after a wrong answer.
 * @property {Typing} typing
 *
 * @typedef {object} Typing
 * @property {string} placeholder
 * @property {(question: any) => { label: string, length: number }} field Letters to make room for.
 * @property {string} [lead] Stands before the field, and need not be typed.
 * @property {string} [letters] Each gets a key on the screen.
 * @property {string} [note]
 */

/**
 * @param {(round: any) => Presenter} presenter
 * @returns {Pick<Mode, "play" | "errors">}
 */
export function questionRun(presenter) {
  return {
    play: (round, room, signal) => play(round, presenter(round), room, signal),
    errors: ["wait"],
  };
}
