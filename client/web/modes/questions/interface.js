// What a run of questions asks of a mode, and of a way to answer.

/**
 * @import { ServerMessage } from "#protocol"
 *
 * @typedef {Extract<ServerMessage, { type: "round", mastered: number }>} QuestionsRound
 * @typedef {Extract<ServerMessage, { type: "graded" }>} QuestionGraded
 * @typedef {{ item: number, choices: string[] | null, hint?: string }} Question
 *
 * @typedef {object} Answering One way to give an answer.
 * @property {HTMLElement} element
 * @property {(question: Question, draft?: string) => void} ask
 * @property {() => string} draft
 * @property {(open: boolean) => void} setOpen
 * @property {() => void} focus
 *
 * @typedef {object} Presenter How a mode shows its own fields of `question` and `graded`.
 * @property {string | ((question: any) => string)} prompt Stands above every question.
 * @property {string} language Of the answers.
 * @property {"ltr" | "rtl"} direction
 * @property {(question: any) => HTMLElement} question
 * @property {(question: any) => string} questionText For a screen reader.
 * @property {(graded: any, mistake: string, asked: any) => HTMLElement} answer
 *   A list item with the right one.
 * @property {(graded: any) => string} correction For a screen reader, after a wrong answer.
 * @property {(graded: any) => string} [remark] Likewise, after a right one.
 * @property {Typing} typing
 *
 * @typedef {object} Typing
 * @property {string} placeholder
 * @property {(question: any) => Field} field
 * @property {string} [lead] Stands before the field, and need not be typed.
 * @property {string} [letters] Each gets a key on the screen.
 * @property {string} [note]
 *
 * @typedef {object} Field
 * @property {string} label
 * @property {number} length Letters to make room for.
 * @property {{ language: string, direction: string, letters: string }} [script]
 *   Of this question's answer, where it may differ from the presenter's.
 */

export {};
