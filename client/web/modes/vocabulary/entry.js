// A word with its meaning and example, as shown at the reveal.

import { setPuzzleText, template } from "../../shell/template.js";

/** @import { VocabularyEntry } from "#protocol" */

const markup = template(`
  <li class="vocabulary-entry">
    <div>
      <b class="vocabulary-word"><bdi data-part="word"></bdi></b>
      <p class="vocabulary-aside"><bdi data-part="meaning"></bdi></p>
      <p class="vocabulary-example" data-part="line"><bdi data-part="example"></bdi></p>
    </div>
  </li>`);

/**
 * @param {VocabularyEntry} entry
 * @param {string} language of the word
 * @param {string | null} wanted of the meaning
 */
export function listedWord({ word, meanings, usual, example }, language, wanted) {
  const { root, part } = markup();
  const shown = wanted && meanings[wanted] ? wanted : usual;
  setPuzzleText(part("word"), word, language);
  setPuzzleText(part("meaning"), meanings[shown], shown);
  setPuzzleText(part("example"), example, language);
  part("line").hidden = !example;
  return root;
}
