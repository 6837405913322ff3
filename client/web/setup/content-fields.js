// What is played: the mode, where its items come from, and the mode's own settings.

import { serverInfo } from "../shell/api.js";
import { languageOptions, locale, t } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { activityFields } from "./activity-fields.js";
import { narrowing } from "./narrowing.js";

/** @import { Choices, Deck, OwnList } from "../decks/types.js" */
/** @typedef {Awaited<ReturnType<typeof contentFields>>} ContentFields */

const DRAFT = "draft.list";
const OWN_ITEMS = "own"; // in the list of decks; a deck's id is longer
/** Offered for typed sentences, beside the languages of the decks. */
const TYPED_LANGUAGES = "ar cs da de el en es fi fr he it la nl pl pt ru sv tr uk".split(" ");

const markup = template(`
  <div class="card stack setup-card">
    <div class="fields">
      <label class="field"><span data-t="setup.deck"></span><select data-part="deck" required></select></label>
      <label class="field">
        <span data-t="setup.language"></span><select data-part="language" required></select>
      </label>
      <label class="field" data-part="difficultyField">
        <span data-t="setup.difficulty"></span>
        <select data-part="difficulty">
          <option value="" data-t="setup.difficulty.any"></option>
          <option value="easy" data-t="setup.difficulty.easy"></option>
          <option value="medium" data-t="setup.difficulty.medium"></option>
          <option value="hard" data-t="setup.difficulty.hard"></option>
        </select>
      </label>
    </div>
    <p class="problem" role="alert" data-part="mismatch"></p>
    <label class="field" data-part="itemsField">
      <span data-t="setup.items"></span>
      <small data-part="itemsHelp"></small>
      <textarea data-part="items" rows="6" dir="auto" required
        autocapitalize="off"></textarea>
    </label>
    <fieldset class="setup-preview" data-part="preview"></fieldset>
    <label class="check" data-part="filterField">
      <input type="checkbox" data-part="filter"><span data-t="setup.schoolFilter"></span>
    </label>
    <p class="setup-note" role="status" data-part="note"></p>
    <a class="setup-link" href="./?page=decks" data-t="setup.addDeck"></a>
  </div>`);

/**
 * @param {Record<string, string[] | null>} modeLanguages
 * @param {Deck[]} decks
 * @param {URLSearchParams} params may name the `mode`, `deck` and `language` to start with
 */
export async function contentFields(modeLanguages, decks, params) {
  const { root, part } = markup();
  const { word_lists: wordLists } = await serverInfo();
  const games = await activityFields(modeLanguages, params, draw);
  root.prepend(games.choice);
  part("preview").before(games.mix);
  part("note").before(games.settings);
  const narrowed = await narrowing(params);
  part("mismatch").before(narrowed.element);
  const deckSelect = part("deck", HTMLSelectElement);
  const language = part("language", HTMLSelectElement);
  const items = part("items", HTMLTextAreaElement);
  const filter = part("filter", HTMLInputElement);
  offerDecks(deckSelect, decks, params.get("deck"));
  /** @type {{ text: string, choices: Choices }} */
  const draft = recall(DRAFT, { text: "", choices: {} });
  items.value = draft.text;
  let wantedLanguage = params.get("language") || learning();
  let languageIsPicked = false; // by hand, since the list last changed
  const isOwn = () => deckSelect.value === OWN_ITEMS;

  const chosenMode = games.mode;
  const chosenDeck = () => decks.find(({ id }) => id === deckSelect.value);

  function draw() {
    const mode = chosenMode();
    const deck = chosenDeck();
    const wanted = wantedLanguage;
    const isListed = mode === "vocabulary" && deck?.bundled && deck.name === "starter";
    const offered = isListed ? [...wordLists] : playableLanguages(modeLanguages, mode, deck, decks);
    if (isOwn() && !modeLanguages[mode] && !offered.includes(wanted)) offered.push(wanted);
    language.replaceChildren(...languageOptions(offered));
    language.value = offered.includes(wanted) ? wanted : (offered[0] ?? "");
    const mismatch = offered.length ? "" : t("setup.mismatch");
    part("mismatch").textContent = deckSelect.value ? mismatch : t("setup.deckGone");

    part("itemsField").hidden = part("preview").hidden = items.disabled = !isOwn();
    root.classList.toggle("own-list", isOwn());
    part("preview", HTMLFieldSetElement).disabled = !isOwn();
    part("itemsHelp").textContent = t(`setup.items.${mode}`);
    items.lang = language.value;
    narrowed.draw({ deck, mode, language: language.value });
    part("difficultyField").hidden = !deck;
    part("filterField").hidden = !deck || deck.bundled;
    games.draw(language.value);
  }

  function changeDeck() {
    filter.checked = chosenDeck()?.school_filter ?? false;
    draw();
  }

  /** @param {Choices} choices */
  function choose(choices) {
    Object.assign(draft, { choices, text: items.value });
    remember(DRAFT, draft);
    languageIsPicked = false;
  }

  /**
   * Drops what no longer fits the list, and says whether the list must be read again.
   * @param {OwnList} list
   */
  function fitTo({ problem, shape }) {
    if (problem?.code === "column_count" && draft.choices.languages) {
      choose({ separator: draft.choices.separator });
      return true;
    }
    if (problem?.code !== "no_column" || languageIsPicked) return false;
    const named = (shape?.columns ?? [])
      .map((column) => column.language)
      .filter(
        (code) =>
          code.length > 1 &&
          code !== "note" &&
          (modeLanguages[chosenMode()]?.includes(code) ?? true),
      );
    if (!named.length) return false;
    wantedLanguage = named.find((code) => code !== locale) ?? named[0];
    languageIsPicked = true;
    draw();
    return true;
  }

  items.oninput = () => {
    choose(items.value.trim() ? draft.choices : {});
    games.expectLesson();
  };
  items.onpaste = () => {
    if (items.selectionEnd - items.selectionStart === items.value.length) choose({});
  };
  language.onchange = () => {
    wantedLanguage = language.value;
    const { languages = [], ...cutting } = draft.choices;
    if (!languages.includes(wantedLanguage)) choose(cutting);
    languageIsPicked = true;
    draw();
  };
  deckSelect.onchange = () => {
    games.expectLesson();
    changeDeck();
  };
  changeDeck();

  function read() {
    const deck = chosenDeck();
    const common = { ...games.read(), language: language.value };
    if (isOwn()) {
      const list = { ...draft.choices, items: items.value.split("\n"), skip_unusable: true };
      return { ...common, ...list, rounds: null };
    }
    if (!deck) return common;
    return {
      ...common,
      deck: deck.bundled && deck.name === "starter" ? null : deck.id,
      difficulty: part("difficulty", HTMLSelectElement).value || null,
      school_filter: deck.bundled ? null : filter.checked,
      ...narrowed.read(),
    };
  }

  return {
    element: root,
    previewHolder: part("preview"),
    note: part("note"),
    read,
    choose,
    fitTo,
    fitGamesTo: games.fitTo,
    params: () => ({
      ...games.params(),
      deck: deckSelect.value || (params.get("deck") ?? ""),
      language: language.value,
      ...narrowed.params(),
    }),
  };
}

function learning() {
  return recall("learning", locale === "en" ? "de" : "en");
}

/**
 * @param {HTMLSelectElement} select
 * @param {Deck[]} decks
 * @param {string | null} wanted
 */
function offerDecks(select, decks, wanted) {
  if (wanted && wanted !== OWN_ITEMS && !decks.some(({ id }) => id === wanted)) {
    select.add(new Option(t("setup.chooseDeck"), ""));
  }
  const bundledFirst = [...decks].sort((a, b) => Number(b.bundled) - Number(a.bundled));
  for (const { id, name, bundled } of bundledFirst) {
    const label = bundled && name === "starter" ? t("setup.starter") : name;
    select.add(new Option(label, id, false, id === wanted));
  }
  select.add(new Option(t("setup.ownItems"), OWN_ITEMS, false, wanted === OWN_ITEMS));
}

/**
 * @param {Record<string, string[] | null>} modeLanguages nothing for a mode that plays any
 * @param {string} mode
 * @param {Deck | undefined} deck
 * @param {Deck[]} decks
 */
function playableLanguages(modeLanguages, mode, deck, decks) {
  const ofMode = modeLanguages[mode];
  if (ofMode && (!deck || deck.bundled)) return [...ofMode];
  const raced = (deck ? [deck] : decks).flatMap(({ languages }) => Object.keys(languages));
  if (!deck) return [...new Set([...raced, ...TYPED_LANGUAGES])];
  // Nouns and words are also found in rows that are too short to race.
  if (ofMode) return deck.all_languages.filter((code) => ofMode.includes(code));
  return ["mixed", "vocabulary"].includes(mode) ? [...deck.all_languages] : raced;
}
