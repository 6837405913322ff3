import { template } from "../../shell/template.js";
import { markedCell } from "./rows.js";

const markup = template(`
  <div class="stack word-how-to">
    <p data-t="word.howTo"></p>
    <ul class="stack">
      <li data-part="correct"><span data-t="word.howTo.correct"></span></li>
      <li data-part="present"><span data-t="word.howTo.present"></span></li>
      <li data-part="absent"><span data-t="word.howTo.absent"></span></li>
    </ul>
    <p class="muted" data-t="word.howTo.editing"></p>
  </div>`);
const legendMarkup = template(`
  <span class="word-legend">
    <span data-part="correct"><span data-t="word.legend.correct"></span></span>
    <span data-part="present"><span data-t="word.legend.present"></span></span>
    <span data-part="absent"><span data-t="word.legend.absent"></span></span>
  </span>`);

export function howTo() {
  return withSamples(markup(), "abc");
}

/** One line of the how-to, for whoever saw no lobby. Letters here would be taken for clues. */
export function legend() {
  return withSamples(legendMarkup(), "");
}

/**
 * @param {ReturnType<typeof markup>} explanation
 * @param {string} letters
 */
function withSamples({ root, part }, letters) {
  part("correct").prepend(markedCell(letters.charAt(0), "correct"));
  part("present").prepend(markedCell(letters.charAt(1), "present"));
  part("absent").prepend(markedCell(letters.charAt(2), "absent"));
  return root;
}
