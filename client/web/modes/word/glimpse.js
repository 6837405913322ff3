// Someone else's grid: marks, and letters only on the stage.

import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { blankRow, capital } from "./rows.js";

/**
 * @import { Mark, WordRound } from "#protocol"
 * @import { Glimpse } from "../interface.js"
 */

const markup = template(`<div class="word-grid word-glimpse" role="img"></div>`);

/**
 * @param {WordRound} round
 * @returns {Glimpse}
 */
export function glimpse({ letters, tries }) {
  const { root } = markup();
  root.style.setProperty("--letters", String(letters));
  root.style.setProperty("--tries", String(tries));
  root.append(...Array.from({ length: tries }, () => blankRow(letters)));
  const cells = root.querySelectorAll("span");
  let shown = -1;

  /** @param {{ rows: Mark[][], words?: string[] }} board */
  function update({ rows, words = [] }) {
    if (rows.length === shown) return;
    shown = rows.length;
    for (const [index, mark] of rows.flat().entries()) cells[index].dataset.mark = mark;
    root.classList.toggle("word-glimpse", words.length === 0);
    root.classList.toggle("word-exhibit", words.length > 0);
    for (const [index, letter] of [...words.join("")].entries()) {
      cells[index].textContent = capital(letter);
    }
    const placed = rows.slice(-1)[0]?.filter((mark) => mark === "correct").length ?? 0;
    root.setAttribute("aria-label", t("word.glimpse", { used: shown, tries, placed, letters }));
  }

  update({ rows: [] });
  return { element: root, update };
}
