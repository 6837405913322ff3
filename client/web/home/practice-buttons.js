// Solo practice: one click for each mode.

import { MODE_NAMES } from "../modes/registry.js";
import { createRoom } from "../room/create.js";
import { serverInfo } from "../shell/api.js";
import { explainError, languageOptions, locale, t } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";

const STARTER_LANGUAGES = ["en", "de", "es", "fr", "it", "pt"];

/** @type {Record<string, string[]>} The tiles that picture each mode. */
const PICTURES = {
  sentence: ["ich", "bin", "hier"],
  vocabulary: ["cat", "gato"],
  gap: ["elle", "___", "ici"],
  plural: ["Buch", "Bücher"],
  word: ["w", "o", "r", "d", "s"],
};

const markup = template(`
  <section class="stack">
    <div class="row spread">
      <h2 data-t="home.practice"></h2>
      <label class="row"><span data-t="home.learning"></span><select data-part="language"></select></label>
    </div>
    <p class="problem" role="alert" data-part="problem"></p>
    <div class="home-modes" data-part="modes"></div>
    <a class="home-more" href="./?page=new&amp;kind=practice" data-t="home.practiceOptions"></a>
  </section>`);
const modeMarkup = template(`
  <button type="button" class="home-mode">
    <span class="home-picture" data-part="picture" aria-hidden="true" dir="ltr" translate="no"></span>
    <b data-part="name"></b>
    <span class="muted" data-part="pitch"></span>
  </button>`);
const tileMarkup = template(`<span class="tile"></span>`);

export function practiceButtons() {
  const { root, part } = markup();
  const language = part("language", HTMLSelectElement);
  language.append(...languageOptions(STARTER_LANGUAGES));
  language.value = recall("learning", locale === "en" ? "de" : "en");
  if (!language.value) language.value = STARTER_LANGUAGES[0];
  language.onchange = () => remember("learning", language.value);

  for (const mode of MODE_NAMES) {
    const button = modeButton(mode);
    button.onclick = async () => {
      button.disabled = true;
      try {
        await practise(mode, language.value);
      } catch (error) {
        part("problem").textContent = explainError(error);
        button.disabled = false;
      }
    };
    part("modes").append(button);
  }
  return root;
}

/** @param {string} mode */
function modeButton(mode) {
  const { root, part } = modeMarkup();
  root.dataset.mode = mode;
  part("name").textContent = t(`mode.${mode}`);
  part("pitch").textContent = t(`mode.${mode}.pitch`);
  for (const text of PICTURES[mode] ?? []) {
    const tile = tileMarkup().root;
    tile.textContent = text;
    part("picture").append(tile);
  }
  return /** @type {HTMLButtonElement} */ (root);
}

/**
 * @param {string} mode
 * @param {string} wanted a language, which gives way to the mode's own if the mode lacks it
 */
async function practise(mode, wanted) {
  const { modes, word_lists } = await serverInfo();
  const offered = mode === "vocabulary" ? word_lists : modes[mode];
  const language = !offered || offered.includes(wanted) ? wanted : offered[0];
  await createRoom({
    kind: "practice",
    mode,
    language,
    hint: locale,
    untimed: recall("untimed", true),
  });
}
