// The pupils' sheet and its answer key, numbered alike.

import { translationFor, writtenCue } from "../modes/gap/cues.js";
import { formatNumber, locale, t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";

/**
 * @import { Blank } from "#protocol"
 * @typedef {{ prompt: string, prompt_language: string, answers: string[],
 *   answer_language: string }} Word
 * @typedef {{ translations: Record<string, string>, credit: string }} Translated
 * @typedef {Translated & { parts: string[], blanks: Blank[], fills: string[],
 *   others: string[] }} Gapped
 * @typedef {Translated & { tiles: string[], decoys: number, answers: string[] }} Scrambled
 * @typedef {{ singular: string, plurals: string[] }} Noun
 * @typedef {{ language: string, direction: string, title: string, words: Word[], gaps: Gapped[],
 *   sentences: Scrambled[], nouns: Noun[] }} Worksheet
 */

export const EXERCISES = ["vocabulary", "plural", "gap", "sentence"];
const LETTERS = "ABCD";
const VERSIONS = 36 ** 3;

const sheetMarkup = template(`
  <article class="worksheet-paper">
    <header>
      <h2 dir="auto" data-part="title"></h2>
      <b class="worksheet-stamp" data-part="stamp" data-t="worksheet.key"></b>
      <small data-part="version"></small>
    </header>
    <p class="worksheet-pupil" data-part="pupil">
      <span data-t="worksheet.name"></span><i></i>
      <span data-t="worksheet.date"></span><i></i>
      <span data-t="worksheet.score"></span><i></i><span data-part="total"></span>
    </p>
  </article>`);
const exerciseMarkup = template(`
  <section>
    <h3><span data-part="number"></span><span data-part="task"></span></h3>
    <ol data-part="list"></ol>
  </section>`);
const itemMarkup = template(`<li><b data-part="number"></b><div data-part="body"></div></li>`);

/**
 * @param {Worksheet} sheet
 * @param {string} title
 * @param {{ translations: boolean, withKey: boolean }} look
 */
export function pages(sheet, title, { translations, withKey }) {
  const { language, words, nouns, gaps, sentences } = sheet;
  const asked = paper(sheet, title, [
    words.map((word) => [text("span", word.prompt, word.prompt_language), line()]),
    nouns.map((noun) => [text("span", `${noun.singular}, die`, language), line()]),
    gaps.map((own) => [gapped(own, language, blank), ...translation(own)]),
    sentences.map((own) => [
      tiles(own, language),
      ...(translations ? translation(own) : []),
      line(),
    ]),
  ]);
  asked.part("total").textContent =
    `/ ${formatNumber(words.length + nouns.length + gaps.length + sentences.length)}`;
  asked.part("stamp").remove();
  const credits = new Set([...gaps, ...sentences].map(({ credit }) => credit).filter(Boolean));
  if (credits.size) asked.root.append(text("footer", [...credits].join(" · "), "en"));
  if (!withKey) return [asked.root];

  const key = paper(sheet, title, [
    words.map((word) => [text("p", word.answers.join(" / "), word.answer_language)]),
    nouns.map((noun) => [text("p", `die ${noun.plurals.join(" / ")}`, language)]),
    gaps.map((own) => [gapped(own, language, filled), ...alsoRight(own.others, language)]),
    sentences.map(({ answers }) => [
      text("p", answers[0], language),
      ...alsoRight(answers.slice(1), language),
    ]),
  ]);
  key.root.classList.add("worksheet-key");
  key.part("pupil").remove();
  return [asked.root, key.root];
}

/**
 * @param {Worksheet} sheet
 * @param {string} title
 * @param {HTMLElement[][][]} exercises what each item of each of `EXERCISES` holds
 */
function paper(sheet, title, exercises) {
  const page = sheetMarkup();
  page.part("title").textContent = title;
  page.part("version").textContent = t("worksheet.version", { version: versionOf(sheet) });
  for (const [place, items] of exercises.entries()) {
    if (!items.length) continue;
    const { root, part } = exerciseMarkup();
    root.className = `worksheet-${EXERCISES[place]}`;
    part("number").textContent = LETTERS[page.root.querySelectorAll("section").length];
    part("task").textContent = t(`worksheet.task.${EXERCISES[place]}`);
    part("list").dir = sheet.direction;
    for (const [index, content] of items.entries()) {
      const item = itemMarkup();
      item.part("number").textContent = formatNumber(index + 1);
      item.part("body").append(...content);
      part("list").append(item.root);
    }
    page.root.append(root);
  }
  return page;
}

/**
 * Printed on both, so that a key is found for its sheet after another shuffle.
 * @param {Worksheet} sheet
 */
function versionOf(sheet) {
  const signs = [...JSON.stringify(sheet)];
  const sum = signs.reduce((own, sign) => (own * 31 + sign.charCodeAt(0)) % VERSIONS, 0);
  return sum.toString(36).padStart(3, "0").toUpperCase();
}

/**
 * @param {Gapped} sentence
 * @param {string} language
 * @param {(sentence: Gapped, place: number) => (Node | string)[]} drawGap
 */
function gapped(sentence, language, drawGap) {
  const root = text("p", "", language);
  root.removeAttribute("dir"); // a cue in another script may come first
  for (const [place, part] of sentence.parts.entries()) {
    root.append(part, ...(place < sentence.fills.length ? drawGap(sentence, place) : []));
  }
  return root;
}

/** @type {Parameters<typeof gapped>[2]} */
function blank({ blanks, fills }, place) {
  const gap = line();
  gap.classList.toggle("long", fills[place].length > 10);
  const cue = writtenCue(blanks[place]);
  return cue ? [gap, " ", text("bdi", `(${cue})`, "")] : [gap];
}

/** @type {Parameters<typeof gapped>[2]} */
function filled({ fills }, place) {
  return [Object.assign(document.createElement("u"), { textContent: fills[place] })];
}

/**
 * @param {Scrambled} sentence
 * @param {string} language
 */
function tiles(sentence, language) {
  const row = Object.assign(document.createElement("p"), { className: "worksheet-tiles" });
  row.append(...sentence.tiles.map((tile) => text("span", tile, language)));
  if (sentence.decoys) {
    row.append(
      text("small", t("worksheet.decoys", { number: formatNumber(sentence.decoys) }), locale),
    );
  }
  return row;
}

/** @param {Translated} sentence */
function translation({ translations }) {
  const found = translationFor(translations, locale);
  return found.text ? [text("small", found.text, found.language)] : [];
}

/**
 * @param {string[]} answers
 * @param {string} language
 */
function alsoRight(answers, language) {
  return answers.map((answer) => {
    const root = Object.assign(document.createElement("p"), { className: "worksheet-also" });
    root.append(text("small", t("worksheet.also"), locale), text("span", answer, language));
    return root;
  });
}

/** To write on. */
function line() {
  return document.createElement("i");
}

/**
 * @param {string} tag
 * @param {string} content
 * @param {string} language
 */
function text(tag, content, language) {
  const element = document.createElement(tag);
  setPuzzleText(element, content, language);
  return element;
}
