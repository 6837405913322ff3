import { template } from "../../shell/template.js";

const markup = template(`
  <div class="stack">
    <p>
      <span data-if-read data-t="vocabulary.howTo"></span>
      <span data-if-heard data-t="vocabulary.howTo.heard" hidden></span>
      <span data-race data-t="vocabulary.howTo.race"></span>
    </p>
    <p data-t="vocabulary.howTo.one"></p>
    <p class="muted" data-t="vocabulary.howTo.misses"></p>
  </div>`);

export function howTo() {
  return markup().root;
}
