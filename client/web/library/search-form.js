// What to look for: in which deck and language, by tag and by words.

import { INTERFACE_LANGUAGES, languageOptions, locale, t } from "../shell/i18n.js";
import { recall } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { tagChoosers } from "../tags/choosers.js";

/** @import { Deck } from "../decks/types.js" */

const STARTER_HINTS = ["uk", "tr", "fa"]; // beside the languages that it plays

const markup = template(`
  <form class="card library-form" role="search">
    <label class="field" data-part="deckField">
      <span data-t="library.deck"></span><select data-part="deck"></select>
    </label>
    <label class="field" data-part="languageField">
      <span data-t="library.language"></span><select data-part="language"></select>
    </label>
    <label class="field library-words-field">
      <span data-t="library.search"></span>
      <input type="search" data-part="q" maxlength="200" dir="auto" autocapitalize="off"
        enterkeyhint="search">
    </label>
    <label class="field">
      <span data-t="library.hint"></span><select data-part="hint"></select>
    </label>
    <label class="check library-words-field" data-part="filterField">
      <input type="checkbox" data-part="filter"><span data-t="library.schoolFilter"></span>
    </label>
  </form>`);

/**
 * @param {Deck[]} decks those that may be read, the library first
 * @param {URLSearchParams} params
 */
export function searchForm(decks, params) {
  const { root, part } = markup();
  const [deckSelect, language, hint] = ["deck", "language", "hint"].map((name) =>
    part(name, HTMLSelectElement),
  );
  const [words, filter] = ["q", "filter"].map((name) => part(name, HTMLInputElement));
  const tags = tagChoosers(params);
  part("languageField").after(...tags.fields);
  for (const { id, name, bundled } of decks) {
    const label = bundled ? t("library.starter") : name;
    deckSelect.add(new Option(label, id, false, id === params.get("deck")));
  }
  part("deckField").hidden = decks.length === 1;
  words.value = params.get("q") ?? "";
  const deck = () => decks[deckSelect.selectedIndex];

  /** @param {string | null} wantedHint */
  function offerHints(wantedHint) {
    const { bundled, all_languages: own } = deck();
    const offered = [
      ...own,
      ...Object.keys(INTERFACE_LANGUAGES),
      ...(bundled ? STARTER_HINTS : []),
    ];
    const others = offered.filter((code) => code !== language.value);
    const likely = [locale, "en"].filter((code) => bundled || own.includes(code));
    choose(hint, others, [wantedHint, ...likely, ...own, locale]);
  }

  /** @param {string | null} wanted */
  function offerLanguages(wanted) {
    const learning = recall("learning", locale === "en" ? "de" : "en");
    choose(language, deck().all_languages, [wanted, learning]);
    filter.checked = deck().school_filter;
    part("filterField").hidden = deck().bundled;
  }

  offerLanguages(params.get("language"));
  offerHints(params.get("hint"));
  if (params.has("school_filter")) filter.checked = params.get("school_filter") === "true";
  language.onchange = () => offerHints(null);
  deckSelect.onchange = () => {
    tags.clear();
    offerLanguages(language.value);
    offerHints(null);
  };

  return {
    element: root,
    deck,
    tags,
    /** @returns {Record<string, string>} */
    read: () => ({
      language: language.value,
      ...tags.params(),
      q: words.value.trim(),
      hint: hint.value,
      school_filter: deck().bundled ? "" : String(filter.checked),
    }),
    clear() {
      tags.clear();
      words.value = "";
    },
  };
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} codes
 * @param {(string | null)[]} wanted the first of these that is on offer is chosen
 */
function choose(select, codes, wanted) {
  select.replaceChildren(...languageOptions([...new Set(codes)]));
  select.value = wanted.find((code) => code && codes.includes(code)) ?? codes[0];
}
