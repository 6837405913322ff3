import { template } from "../../shell/template.js";
import { askedSentence } from "./asked.js";
import { gapEntry } from "./entry.js";

const SCRIPT = { language: "fr", direction: "ltr" };
const PARTS = ["Elle est ", " au cinéma."];

const markup = template(`
  <div class="stack">
    <p>
      <span data-if-read data-t="gap.howTo"></span>
      <span data-if-heard data-t="gap.howTo.heard" hidden></span>
      <span data-race data-t="gap.howTo.race"></span>
    </p>
    <ul class="gap-list" data-part="example"><li class="gap-entry" data-part="asked"></li></ul>
    <p class="muted" data-t="gap.howTo.misses"></p>
  </div>`);

export function howTo() {
  const { root, part } = markup();
  const question = {
    parts: PARTS,
    blanks: [{ cue: "aller", notes: [], letters: "" }],
    translations: {},
  };
  part("asked").append(askedSentence(question, SCRIPT).element);
  part("example").append(gapEntry({ parts: PARTS, fills: ["allée"], others: [] }, SCRIPT));
  return root;
}
