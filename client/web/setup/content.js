// What is played: the mode, where its items come from, and the mode's own settings.

import { loadMode, MODE_NAMES } from "../modes/registry.js";
import { languageOptions, locale, t } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";

/**
 * @typedef {object} Deck
 * @property {string} id
 * @property {string} name
 * @property {boolean} bundled
 * @property {boolean} school_filter
 * @property {Record<string, number>} languages how many sentences can be played in each
 */

const OWN_ITEMS = "own"; // in the list of decks; a deck's id is longer
/** Offered for typed sentences, beside the languages of the decks. */
const TYPED_LANGUAGES = "ar cs da de el en es fi fr he it la nl pl pt ru sv tr uk".split(" ");

const markup = template(`
  <div class="card stack setup-card">
    <fieldset>
      <legend data-t="setup.mode"></legend>
      <div class="setup-modes" data-part="modes"></div>
    </fieldset>
    <div class="fields">
      <label class="field"><span data-t="setup.deck"></span><select data-part="deck"></select></label>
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
      <textarea data-part="items" rows="6" dir="auto" required></textarea>
    </label>
    <label class="check" data-part="filterField">
      <input type="checkbox" data-part="filter"><span data-t="setup.schoolFilter"></span>
    </label>
    <div class="stack" data-part="own"></div>
    <a class="setup-link" href="./?page=decks" data-t="setup.addDeck"></a>
  </div>`);
const titledMarkup = template(`
  <fieldset class="setup-own"><legend data-part="name"></legend></fieldset>`);
const modeMarkup = template(`
  <label class="setup-mode">
    <input type="radio" name="mode" data-part="radio">
    <b data-part="name"></b>
    <small data-part="pitch"></small>
  </label>`);

/**
 * @param {Record<string, string[] | null>} modeLanguages
 * @param {Deck[]} decks
 * @param {URLSearchParams} params may name the `mode`, `deck` and `language` to start with
 */
export async function contentFields(modeLanguages, decks, params) {
  const { root, part } = markup();
  const modes = await Promise.all(MODE_NAMES.map(loadMode));
  const ownFields = MODE_NAMES.map((name, index) => ({ name, ...modes[index].settings() }));
  const radios = offerModes(part("modes"), params.get("mode"));
  const deckSelect = part("deck", HTMLSelectElement);
  const language = part("language", HTMLSelectElement);
  const items = part("items", HTMLTextAreaElement);
  const filter = part("filter", HTMLInputElement);
  offerDecks(deckSelect, decks, params.get("deck"));

  const chosenMode = () => radios.find((radio) => radio.checked)?.value ?? MODE_NAMES[0];
  const chosenDeck = () => decks.find(({ id }) => id === deckSelect.value);
  const fieldsInUse = () =>
    ownFields.filter(({ name }) =>
      chosenMode() === "mixed"
        ? (modeLanguages[name]?.includes(language.value) ?? true)
        : name === chosenMode(),
    );

  function draw() {
    const deck = chosenDeck();
    offerMixed(radios, deck !== undefined);
    const mode = chosenMode();
    const wanted = language.value || params.get("language") || learning();
    const offered = playableLanguages(modeLanguages[mode], deck, decks);
    language.replaceChildren(...languageOptions(offered));
    language.value = offered.includes(wanted) ? wanted : (offered[0] ?? "");
    part("mismatch").textContent = offered.length ? "" : t("setup.mismatch");

    part("itemsField").hidden = items.disabled = deck !== undefined;
    if (!deck) part("itemsHelp").textContent = t(`setup.items.${mode}`);
    items.lang = language.value;
    part("difficultyField").hidden = !deck;
    part("filterField").hidden = !deck || deck.bundled;
    const blocks = fieldsInUse().map((own) => (mode === "mixed" ? titled(own) : own.element));
    part("own").replaceChildren(...blocks);
  }

  function changeDeck() {
    filter.checked = chosenDeck()?.school_filter ?? false;
    draw();
  }

  part("modes").onchange = language.onchange = draw;
  deckSelect.onchange = changeDeck;
  changeDeck();

  function read() {
    const deck = chosenDeck();
    remember("learning", language.value);
    const common = { mode: chosenMode(), language: language.value };
    const own = Object.assign({}, ...fieldsInUse().map((fields) => fields.read()));
    if (!deck) {
      const lines = items.value.split("\n").filter((line) => line.trim());
      return { ...own, ...common, items: lines, rounds: null };
    }
    return {
      ...own,
      ...common,
      deck: deck.bundled && deck.name === "starter" ? null : deck.id,
      difficulty: part("difficulty", HTMLSelectElement).value || null,
      school_filter: deck.bundled ? null : filter.checked,
    };
  }

  return { element: root, read };
}

/** @param {{ name: string, element: HTMLElement }} fields one mode's, among others */
function titled({ name, element }) {
  const { root, part } = titledMarkup();
  part("name").textContent = t(`mode.${name}`);
  root.append(element);
  return root;
}

function learning() {
  return recall("learning", locale === "en" ? "de" : "en");
}

/**
 * @param {HTMLElement} container
 * @param {string | null} wanted
 */
function offerModes(container, wanted) {
  return [...MODE_NAMES, "mixed"].map((mode, index) => {
    const { root, part } = modeMarkup();
    const radio = part("radio", HTMLInputElement);
    part("name").textContent = t(`mode.${mode}`);
    part("pitch").textContent = t(`mode.${mode}.pitch`);
    container.append(root);
    radio.value = mode;
    radio.checked = index === 0 || mode === wanted;
    return radio;
  });
}

/**
 * A host's own list holds items of one mode, so only a deck can be mixed.
 * @param {HTMLInputElement[]} radios
 * @param {boolean} offered
 */
function offerMixed(radios, offered) {
  const mixed = radios[radios.length - 1];
  if (mixed.checked && !offered) radios[0].checked = true;
  mixed.closest("label")?.toggleAttribute("hidden", !offered);
}

/**
 * @param {HTMLSelectElement} select
 * @param {Deck[]} decks
 * @param {string | null} wanted
 */
function offerDecks(select, decks, wanted) {
  const bundledFirst = [...decks].sort((a, b) => Number(b.bundled) - Number(a.bundled));
  for (const { id, name, bundled } of bundledFirst) {
    const label = bundled && name === "starter" ? t("setup.starter") : name;
    select.add(new Option(label, id, false, id === wanted));
  }
  select.add(new Option(t("setup.ownItems"), OWN_ITEMS, false, wanted === OWN_ITEMS));
}

/**
 * @param {string[] | null | undefined} modeLanguages nothing for a mode that plays any
 * @param {Deck | undefined} deck
 * @param {Deck[]} decks
 */
function playableLanguages(modeLanguages, deck, decks) {
  if (modeLanguages && (!deck || deck.bundled)) return modeLanguages;
  const inDecks = (deck ? [deck] : decks).flatMap(({ languages }) =>
    Object.keys(languages).filter((code) => languages[code] > 0),
  );
  const codes = new Set(deck ? inDecks : [...inDecks, ...TYPED_LANGUAGES]);
  return [...codes].filter((code) => modeLanguages?.includes(code) ?? true);
}
