import { setPuzzleText, template } from "../shell/template.js";
import { tagName } from "../tags/names.js";

const markup = template(`
  <li>
    <label class="library-row">
      <input type="checkbox" data-part="tick">
      <span class="library-texts">
        <b data-part="text"></b>
        <span class="muted" data-part="hint"></span>
        <small class="muted" dir="auto" translate="no" data-part="credit"></small>
      </span>
      <span class="library-tags" data-part="tags"></span>
    </label>
  </li>`);
const tagMarkup = template(`<bdi class="badge"></bdi>`);

/**
 * @param {import("./types.js").Found} sentence
 * @param {string} hint a language
 */
export function sentenceRow(sentence, hint) {
  const { root, part } = markup();
  const { level, topics, grammar, translations } = sentence;
  setPuzzleText(part("text"), sentence.text, sentence.language);
  const shown = [hint, "en"].find((code) => translations[code]) ?? hint;
  setPuzzleText(part("hint"), translations[shown]?.[0] ?? "", shown);
  part("credit").textContent = sentence.credit;
  const names = [
    ...(level ? [level] : []),
    ...topics.map((tag) => tagName("topic", tag)),
    ...grammar.map((tag) => tagName("grammar", tag)),
  ];
  part("tags").append(
    ...names.map((name) => Object.assign(tagMarkup().root, { textContent: name })),
  );
  if (level) part("tags").firstElementChild?.classList.add("library-level");
  return { element: root, sentence, tick: part("tick", HTMLInputElement) };
}
