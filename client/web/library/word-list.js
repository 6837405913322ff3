// The words of the chosen topic, which a vocabulary race plays.

import { t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";

/** @typedef {{ text: string, translations: Record<string, string> }} Word */

const markup = template(`
  <details class="card library-list">
    <summary data-part="title"></summary>
    <div class="stack">
      <dl data-part="words"></dl>
      <div class="row">
        <a class="button" data-part="play" data-icon="play" data-t="library.words.play"></a>
      </div>
    </div>
  </details>`);
const wordMarkup = template(`
  <div><dt><b data-part="text"></b></dt><dd class="muted"><span data-part="hint"></span></dd></div>`);

export function wordList() {
  const { root, part } = markup();
  root.hidden = true;

  /**
   * @param {Word[]} words
   * @param {Record<string, string>} languages
   * @param {string} address of the set-up that plays them
   */
  function show(words, { language, hint }, address) {
    root.hidden = words.length === 0;
    part("title").textContent = t("library.words", { number: words.length });
    part("play", HTMLAnchorElement).href = address;
    const entries = words.map(({ text, translations }) => {
      const entry = wordMarkup();
      const shown = translations[hint] ? hint : "en";
      setPuzzleText(entry.part("text"), text, language);
      setPuzzleText(entry.part("hint"), translations[shown] ?? "", shown);
      return entry.root;
    });
    part("words").replaceChildren(...entries);
  }

  return { element: root, show };
}
