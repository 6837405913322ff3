// A player's own grid: the guesses so far, the row being typed and the tries left.

import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { UNKNOWN } from "./draft-row.js";
import { blankRow, capital, markedRow } from "./rows.js";

/**
 * @import { Row, WordRound } from "#protocol"
 * @import { Draft } from "./draft-row.js"
 */

const markup = template(`<div class="word-grid"></div>`);
const draftMarkup = template(`
  <div class="word-row word-draft" role="group" data-t-label="word.row" dir="ltr"
    translate="no"></div>`);
// Out of the tab order, since the arrow keys select cells.
const cellMarkup = template(`<button type="button" class="word-cell" tabindex="-1"></button>`);

/**
 * @param {WordRound} round
 * @param {(cell: number) => void} onSelect
 */
export function grid({ letters, tries, rows }, onSelect) {
  const { root } = markup();
  root.style.setProperty("--letters", String(letters));
  root.style.setProperty("--tries", String(tries));
  const current = draftMarkup().root;
  const cells = Array.from({ length: letters }, (_, index) => {
    const cell = cellMarkup().root;
    cell.onclick = () => onSelect(index);
    return cell;
  });
  current.append(...cells);
  current.onanimationend = () => current.classList.remove("refused");

  const blanks = Array.from({ length: tries - rows.length }, () => blankRow(letters));
  root.append(...rows.map(markedRow), ...blanks);
  blanks.shift()?.replaceWith(current);

  return {
    element: root,

    /** @param {Draft} draft */
    showDraft(draft) {
      for (const [index, cell] of cells.entries()) {
        const letter = draft.cells[index];
        const state = letter === UNKNOWN ? "unknown" : letter ? "typed" : "empty";
        const values = { place: index + 1, letter: capital(letter) };
        cell.textContent = capital(letter);
        cell.dataset.state = state;
        cell.setAttribute("aria-label", t(`word.cell.${state}`, values));
        cell.setAttribute("aria-current", String(index === draft.cursor));
      }
    },

    /** @param {Row} row */
    add(row) {
      const marked = markedRow(row);
      marked.classList.add("fresh");
      current.replaceWith(marked);
      blanks.shift()?.replaceWith(current);
    },

    shake: () => current.classList.add("refused"),
    close: () => current.replaceWith(blankRow(letters)),
  };
}
