// A sentence with its gaps, their cues and its translation.

import { setPuzzleText, template } from "../../shell/template.js";
import { noteNames, spokenBlank, translationFor } from "./cues.js";

/** @import { Blank, GapQuestion } from "#protocol" */

const markup = template(`
  <span class="gap-asked">
    <span class="gap-sentence" data-part="sentence" translate="no"></span>
    <span class="gap-notes" data-part="notes" aria-hidden="true"></span>
    <span class="gap-translation" data-part="translation"></span>
  </span>`);
const blankMarkup = template(`<span class="gap-blank" role="img"></span>`);
const cueMarkup = template(`<bdi class="gap-cue" aria-hidden="true"></bdi>`);

/**
 * @param {Pick<GapQuestion, "parts" | "blanks" | "translations">} question
 * @param {{ language: string, direction: string }} script
 */
export function askedSentence({ parts, blanks, translations }, { language, direction }) {
  const { root, part } = markup();
  const sentence = part("sentence");
  sentence.lang = language;
  sentence.dir = direction;
  for (const [index, text] of parts.entries()) {
    sentence.append(text, ...(blanks[index] ? drawnBlank(blanks[index]) : []));
  }
  part("notes").textContent = blanks.map(noteNames).filter(Boolean).join(" · ");
  root.style.setProperty("--length", String(sentence.textContent?.length));

  /** @param {string | null} hint the viewer's hint language */
  function translate(hint) {
    const translation = translationFor(translations, hint);
    setPuzzleText(part("translation"), translation.text, translation.language);
  }

  return { element: root, translate };
}

/** @param {Blank} blank */
function drawnBlank(blank) {
  const { root } = blankMarkup();
  root.textContent = blank.letters ?? "";
  root.setAttribute("aria-label", spokenBlank(blank));
  if (!blank.cue) return [root];
  const cue = cueMarkup().root;
  cue.textContent = `(${blank.cue})`;
  return [root, " ", cue];
}
