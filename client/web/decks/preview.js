// How a lesson will play in each of its languages, and what will not.

import { MODE_NAMES } from "../modes/registry.js";
import { api } from "../shell/api.js";
import { languageName, locale, t } from "../shell/i18n.js";
import { recall } from "../shell/storage.js";
import { setPuzzleText, template } from "../shell/template.js";
import { checklist } from "./checklist.js";
import { guardedListener } from "./requests.js";

/** @import { Checks } from "./checks.js" */
/** @import { Language, Playable, Preview, Sample, Sentence, Skipped } from "./types.js" */

const SHOWN_AT_FIRST = 5;
const CHECKED_AT_FIRST = 3; // so that a phone soon reaches the button that saves
const MAX_TILES = 14; // of a deck's sentence
const CHECKED_AT_ONCE = 40;

const markup = template(`
  <section class="card stack">
    <div class="row spread">
      <div class="row decks-languages" role="group" data-part="languages"
        data-t-label="decks.preview.language"></div>
      <button type="button" data-part="edit" data-t="decks.edit"></button>
    </div>
    <h2 data-part="count"></h2>
    <p data-part="feeds"></p>
    <div class="stack" data-part="notes"></div>
    <div data-part="sentences"></div>
  </section>`);
const languageMarkup = template(`<button type="button"></button>`);
const noteMarkup = template(`
  <details class="decks-note">
    <summary data-part="summary"></summary>
    <ul class="stack" data-part="lines"></ul>
  </details>`);
const lineMarkup = template(`<li></li>`);
const moreMarkup = template(`
  <div class="stack">
    <button type="button" data-part="more"></button>
    <p class="problem" role="alert" data-part="problem"></p>
  </div>`);

/**
 * @param {Preview} preview
 * @param {Checks} checks
 * @param {(() => void) | null} edit
 */
export function previewCard(preview, checks, edit) {
  const { root, part } = markup();
  let chosen = likeliestPlayed(preview.languages);
  part("edit").hidden = !edit;
  part("edit").onclick = edit;

  const buttons = preview.languages.map((language) => {
    const button = languageMarkup().root;
    button.textContent = languageName(language.code);
    button.onclick = () => {
      chosen = language;
      draw();
    };
    return button;
  });
  part("languages").append(...buttons);

  function draw() {
    const { playable, code, splittable } = chosen;
    for (const [place, button] of buttons.entries()) {
      button.setAttribute("aria-pressed", String(preview.languages[place] === chosen));
    }
    part("count").textContent = t(splittable ? "decks.preview.count" : "decks.preview.hintOnly", {
      count: playable.count,
      language: languageName(code),
    });
    part("feeds").textContent = splittable ? feeds(chosen) : "";
    part("notes").replaceChildren(...notes(preview, chosen));
    part("sentences").replaceChildren(sentences(chosen, checks));
  }

  draw();
  return { element: root, language: () => chosen.code };
}

/** @param {Language} language */
function feeds({ playable, words }) {
  const hasMeanings = words.first.some(({ hints }) => Object.keys(hints).length);
  const has = { sentence: playable.count, gap: playable.count, vocabulary: hasMeanings };
  const modes = MODE_NAMES.filter((name) => Object(has)[name]);
  if (!modes.length) return t("decks.preview.wordList");
  const list = new Intl.ListFormat(locale).format(modes.map((name) => t(`mode.${name}`)));
  return t("decks.preview.feeds", { list });
}

/**
 * @param {Language} language
 * @param {Checks} checks
 */
function sentences(language, checks) {
  const { element, list, actions, add } = checklist(checks, language.playable.first, MAX_TILES);
  const waiting = [...language.playable.first, ...language.to_chunk];
  const { root, part } = moreMarkup();

  /** @param {Playable[]} next */
  function show(next) {
    const shown = next.map((sentence) => add(sentence, language));
    waiting.splice(0, next.length);
    root.hidden = !waiting.length;
    const count = Math.min(waiting.length, CHECKED_AT_ONCE);
    part("more").textContent = t("decks.check.next", { count });
    if (!waiting.length) list.append(...rest(language.playable));
    return shown;
  }

  part("more").onclick = guardedListener(part("problem"), async () => {
    const next = await Promise.all(waiting.slice(0, CHECKED_AT_ONCE).map(withOptions));
    show(next)[0].button.focus();
  });
  actions.before(root);
  const first = waiting.slice(0, waiting.length > SHOWN_AT_FIRST ? CHECKED_AT_FIRST : undefined);
  show(/** @type {Playable[]} */ (first));
  return element;
}

/**
 * @param {Language["playable"]["first"][number]} sentence
 * @returns {Promise<Playable>}
 */
async function withOptions(sentence) {
  if ("to_check" in sentence) return sentence;
  const body = { ...sentence.stored, tiles: sentence.tiles };
  return { ...sentence, to_check: await api("api/sentences/preview", { body }) };
}

/** @param {Language[]} languages */
function likeliestPlayed(languages) {
  const playable = languages.filter((language) => language.playable.count);
  if (!playable.length) playable.push(...languages);
  return (
    playable.find(({ code }) => code === recall("learning", "")) ??
    playable.find(({ code }) => code !== locale) ??
    playable[0]
  );
}

/**
 * @param {Preview} preview
 * @param {Language} language
 */
function notes(preview, { code, splittable, words, unplayable, filtered }) {
  /** @type {(sentence: Sentence, item: HTMLElement) => void} */
  const withHints = ({ text, hints }, item) =>
    setPuzzleText(item, [text, ...Object.values(hints)].join(" · "), code);
  return [
    ...(splittable ? note("decks.preview.words", words, withHints, "calm") : []),
    ...skipNotes(preview),
    ...(splittable ? note("decks.preview.unplayable", unplayable, withHints) : []),
    ...note("decks.preview.filtered", filtered, withHints),
  ];
}

/** @param {Pick<Preview, "skipped" | "warnings">} reading */
export function skipNotes({ skipped, warnings }) {
  /** @type {(entry: Skipped, item: HTMLElement) => void} */
  const describe = (entry, item) => item.append(skipText(entry));
  const titles = skipped.first.filter(({ code }) => code === "title");
  const others = skipped.first.filter(({ code }) => code !== "title");
  return [
    ...note("decks.preview.titles", { count: titles.length, first: titles }, describe, "calm"),
    ...note(
      "decks.preview.skipped",
      { count: skipped.count - titles.length, first: others },
      describe,
    ),
    ...note("decks.preview.warnings", warnings, describe),
  ];
}

/** @param {Skipped} skipped */
export function skipText({ line, code, excerpt, limit }) {
  const message = t(`decks.skipped.${code}`, { text: excerpt, limit });
  return line ? t("decks.preview.line", { line, message }) : message;
}

/**
 * @template Entry
 * @param {string} key of its summary
 * @param {Sample<Entry>} sample
 * @param {(entry: Entry, item: HTMLElement) => void} describe
 * @param {"warning" | "calm"} [tone]
 */
function note(key, sample, describe, tone = "warning") {
  if (!sample.count) return [];
  const { root, part } = noteMarkup();
  part("summary").textContent = t(key, { count: sample.count });
  root.toggleAttribute("open", sample.count <= (tone === "calm" ? 1 : SHOWN_AT_FIRST));
  root.classList.add(tone);
  for (const entry of sample.first) {
    const item = lineMarkup().root;
    describe(entry, item);
    part("lines").append(item);
  }
  part("lines").append(...rest(sample));
  return [root];
}

/** @param {Sample<unknown>} sample */
function rest({ count, first }) {
  if (count === first.length) return [];
  const item = lineMarkup().root;
  item.textContent = t("decks.preview.more", { count: count - first.length });
  return [item];
}
