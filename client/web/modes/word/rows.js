// Rows of marked letters, as the grid, the reveal and the how-to show them.

import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/** @import { Mark, Row } from "#protocol" */

const rowMarkup = template(`<div class="word-row" dir="ltr" translate="no"></div>`);
const cellMarkup = template(`<span class="word-cell"></span>`);

/**
 * Not `text-transform`, which would put SS into the cell of ß.
 * @param {string} letter
 */
export function capital(letter) {
  return letter === "ß" ? letter : letter.toUpperCase();
}

/**
 * @param {string} letter
 * @param {Mark} mark
 */
export function describeLetter(letter, mark) {
  return t(`word.mark.${mark}`, { letter: capital(letter) });
}

/** @param {Row} row */
export function describeRow({ word, marks }) {
  return [...word].map((letter, cell) => describeLetter(letter, marks[cell])).join(", ");
}

/**
 * @param {string} letter
 * @param {Mark} mark
 */
export function markedCell(letter, mark) {
  const { root } = cellMarkup();
  root.textContent = capital(letter);
  root.dataset.mark = mark;
  return root;
}

/** @param {Row} row */
export function markedRow(row) {
  const { root } = rowMarkup();
  root.setAttribute("role", "img");
  root.setAttribute("aria-label", describeRow(row));
  for (const [index, letter] of [...row.word].entries()) {
    const cell = markedCell(letter, row.marks[index]);
    cell.style.setProperty("--index", String(index));
    root.append(cell);
  }
  return root;
}

/** @param {number} letters */
export function blankRow(letters) {
  const { root } = rowMarkup();
  root.classList.add("word-blank");
  root.append(...Array.from({ length: letters }, () => cellMarkup().root));
  return root;
}
