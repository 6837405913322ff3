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

export function howTo() {
  const { root, part } = markup();
  part("correct").prepend(markedCell("a", "correct"));
  part("present").prepend(markedCell("b", "present"));
  part("absent").prepend(markedCell("c", "absent"));
  return root;
}
