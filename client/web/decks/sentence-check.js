// One sentence to check: its other orders, its tiles as they are dealt, its decoys and its note.

import { api } from "../shell/api.js";
import { explainError, locale, t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";
import { isSameOrder, storedOrders, ticked, wins } from "./checks.js";
import { orderBuilder } from "./order-builder.js";
import { tilesOf } from "./spans.js";
import { tileEditor } from "./tile-editor.js";

/** @import { Check, Language, Option, Playable, ToCheck } from "./types.js" */

export const MAX_NOTE_LENGTH = 300;
const MAX_ORDERS = 48;
const MAX_DECOYS = 6;
const MAX_DECOY_LENGTH = 40;
const BETWEEN_DECOYS = /[;/|、，،；]|,(?!\d)/;
const TYPING_MS = 500;
const DERIVED_AT_FIRST = 3; // they are rarely wrong, and a long list would hide the doubtful ones

const markup = template(`
  <li class="decks-sentence">
    <p class="decks-text" data-part="text"></p>
    <div class="decks-options" role="group" data-part="options"></div>
    <button type="button" class="quiet compact decks-folded" data-part="unfold" data-stop></button>
    <div data-part="builder" hidden></div>
    <label class="field" data-part="noteField">
      <small data-t="decks.check.note.label"></small>
      <input data-part="note" maxlength="${MAX_NOTE_LENGTH}" dir="auto" autocomplete="off">
    </label>
    <label class="field" data-part="decoysField">
      <small data-t="decks.check.decoys.label"></small>
      <input data-part="decoys" dir="auto" autocomplete="off" autocapitalize="off">
    </label>
    <p class="problem" role="alert" data-part="problem"></p>
    <div class="decks-dealt">
      <p class="muted" data-part="hint"></p>
      <div class="decks-adding">
        <button type="button" class="quiet compact" data-part="addOrder" data-icon="plus"
          data-t="decks.check.order"></button>
        <button type="button" class="quiet compact" data-part="addDecoys" data-icon="plus"
          data-t="decks.check.decoys"></button>
        <button type="button" class="quiet compact" data-part="addNote" data-icon="plus"
          data-t="decks.check.note"></button>
        <button type="button" class="compact decks-complete" data-part="complete" data-icon="check"
          data-t="decks.check.complete" data-stop></button>
      </div>
    </div>
  </li>`);
const optionMarkup = template(`
  <label class="check decks-option">
    <input type="checkbox" data-part="box" data-stop><span data-part="text"></span>
  </label>`);

/**
 * @param {Playable} sentence
 * @param {Pick<Language, "code" | "direction">} language
 * @param {Check} check what its teacher has said so far
 * @param {object} list
 * @param {(check: Check) => void} list.changed
 * @param {() => void} list.onward
 * @param {() => string[][]} list.alike the tiles of its sentences with the same hint
 * @param {number} list.mostTiles
 */
export function sentenceCheck(sentence, { code, direction }, check, list) {
  const { changed, onward } = list;
  const { root, part } = markup();
  const { text, tiles, hints, to_check: read } = sentence;
  const note = part("note", HTMLInputElement);
  /** @type {Map<Option, ReturnType<typeof optionMarkup>>} */
  const lines = new Map();
  const decoys = part("decoys", HTMLInputElement);
  const editor = tileEditor(text, { code, direction }, mark);
  let now = read; // as the server last worked it out
  let typing = 0;
  let latest = 0;
  const isConfirmed = () => check.confirmed ?? read.confirmed;
  const marked = () => ({ chunks: check.chunks ?? read.chunks, gaps: check.gaps ?? read.gaps });
  const known = (/** @type {string[]} */ order) =>
    [...lines.keys()].find((own) => isSameOrder(own.tiles, order));

  function draw() {
    root.classList.toggle("confirmed", isConfirmed());
    part("complete").setAttribute("aria-pressed", String(isConfirmed()));
    editor.draw({ ...now, marks: isConfirmed() ? {} : now.marks }, marked());
    part("problem").textContent = problem();
    for (const [option, line] of lines) {
      line.part("box", HTMLInputElement).checked = wins(option, check);
      line.root.classList.toggle("wins", wins(option, check));
    }
    part("options").hidden = !inPlay().length;
    part("unfold").hidden = !folded().length;
    part("unfold").textContent = t("decks.check.more", { count: folded().length });
  }

  const inPlay = () => [...lines.values()].filter((line) => !line.root.classList.contains("cut"));
  const folded = () => inPlay().filter((line) => line.root.hidden);

  function problem() {
    const [fault] = Object.entries(now.decoy_faults);
    const excess = now.tiles.length - list.mostTiles;
    if (excess > 0) return t("decks.check.tooManyTiles", { count: excess });
    if (!now.solvable) return t("decks.own.any_order");
    return fault ? t(`decks.skipped.${fault[1]}`, { text: fault[0] }) : "";
  }

  /**
   * Tapping back to how the lesson had it leaves no trace.
   * @param {Pick<Check, "chunks" | "gaps">} change
   */
  function mark(change) {
    const { chunks, gaps } = { ...marked(), ...change };
    const spans = now.words.map(([, span]) => span);
    if (tilesOf(spans, chunks).length < 2) {
      part("problem").textContent = t("decks.own.one_chunk");
      return;
    }
    check = { ...check, chunks: ifChanged(chunks, read.chunks), gaps: ifChanged(gaps, read.gaps) };
    draw();
    changed(check);
    if (change.chunks) askServer();
  }

  function writeDecoys() {
    const typed = decoys.value
      .split(BETWEEN_DECOYS)
      .map((own) => own.trim())
      .filter(Boolean);
    const kept = typed.filter((own) => own.length <= MAX_DECOY_LENGTH).slice(0, MAX_DECOYS);
    const leftOut = typed.find((own) => !kept.includes(own));
    check = { ...check, decoys: ifChanged(kept, read.decoys) };
    changed(check);
    clearTimeout(typing);
    if (leftOut)
      part("problem").textContent = t("decks.skipped.too_many_decoys", { text: leftOut });
    else typing = setTimeout(askServer, TYPING_MS);
  }

  /** @param {Option} option */
  function offer(option) {
    const line = optionMarkup();
    line.root.classList.add(option.kind);
    line.root.classList.toggle("cut", Boolean(option.cut));
    write(line.part("text"), option.pieces, code);
    line.part("box").onchange = () => tick(option, line.part("box", HTMLInputElement).checked);
    lines.set(option, line);
    part("options").append(line.root);
    return option;
  }

  /** @param {string[]} order of the teacher's own, which the server will write as a sentence */
  const offerOwn = (order) =>
    known(order) ?? offer({ kind: "doubtful", tiles: order, pieces: [order.join(" ")] });

  /**
   * @param {Option} option
   * @param {boolean} on
   */
  function tick(option, on) {
    const next = ticked(check, option, on);
    const { accepted, rejected } = storedOrders([...lines.keys()], next);
    const fits = Math.max(accepted.length, rejected.length) <= MAX_ORDERS;
    if (fits) check = next;
    lines.get(option)?.root.removeAttribute("hidden");
    draw();
    if (!fits) {
      part("problem").textContent = t("decks.skipped.too_many_orders", { text });
      return;
    }
    changed(check);
    askServer();
  }

  async function askServer() {
    const turn = ++latest;
    const faults = Object.entries(read.decoy_faults);
    const body = {
      ...storedOrders([...lines.keys()], check),
      ...marked(),
      language: code,
      text,
      tiles,
      decoys: check.decoys ?? read.decoys,
      unfair_decoys: faults.flatMap(([own, why]) => (why === "decoy_makes_answer" ? own : [])),
      answers: list.alike().slice(0, MAX_ORDERS),
    };
    try {
      /** @type {ToCheck} */
      const answer = await api("api/sentences/preview", { body });
      if (turn !== latest) return;
      if (String(answer.tiles) !== String(now.tiles)) {
        for (const line of lines.values()) line.root.classList.add("cut");
      }
      now = answer;
      for (const option of now.options) {
        const line = lines.get(known(option.tiles) ?? offer(option));
        if (line) write(line.part("text"), option.pieces, code);
        line?.root.classList.toggle("cut", Boolean(option.cut));
      }
      draw();
    } catch (error) {
      if (turn === latest) part("problem").textContent = explainError(error);
    }
  }

  /** @param {boolean} on */
  function confirm(on) {
    check = { ...check, confirmed: on === read.confirmed ? undefined : on };
    draw();
    return check;
  }

  part("complete").onclick = (event) => {
    changed(confirm(!isConfirmed()));
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard && isConfirmed()) onward();
  };
  part("unfold").onclick = () => {
    const unfolded = folded();
    for (const line of unfolded) line.root.hidden = false;
    unfolded[0].part("box").focus();
    draw();
  };
  part("addOrder").onclick = () => {
    const builder = orderBuilder(now.tiles, { code, direction }, (order) => {
      part("builder").hidden = true;
      part("builder").replaceChildren();
      part("addOrder").focus();
      if (order && !isSameOrder(order, tiles)) tick(offerOwn(order), true);
    });
    part("builder").hidden = false;
    part("builder").replaceChildren(builder);
    builder.querySelector("button")?.focus();
  };
  part("addNote").onclick = () => {
    part("noteField").hidden = false;
    part("addNote").hidden = true;
    note.focus();
  };
  part("addDecoys").onclick = () => {
    part("decoysField").hidden = false;
    part("addDecoys").hidden = true;
    decoys.focus();
  };
  decoys.oninput = writeDecoys;
  note.oninput = () => {
    check = { ...check, note: note.value === read.note ? undefined : note.value };
    changed(check);
  };

  setPuzzleText(part("text"), text, code);
  part("options").setAttribute("aria-label", t("decks.check.options", { text }));
  part("complete").setAttribute("aria-label", `${t("decks.check.complete")}: ${text}`);
  part("text").after(editor.element); // above what a tap changes, so it stays under the finger
  part("options").dir = direction;
  const hintLanguage = locale in hints ? locale : Object.keys(hints)[0];
  if (hintLanguage) setPuzzleText(part("hint"), hints[hintLanguage], hintLanguage);
  else part("hint").remove();
  note.value = check.note ?? read.note;
  part("noteField").hidden = !note.value;
  part("addNote").hidden = Boolean(note.value);
  decoys.lang = code;
  decoys.value = (check.decoys ?? read.decoys).join(", ");
  part("decoysField").hidden = !decoys.value;
  part("addDecoys").hidden = Boolean(decoys.value);

  read.options.forEach(offer);
  check.accepted?.forEach(offerOwn);
  const derived = [...lines].filter(([own]) => own.kind === "derived" && wins(own, check));
  if (derived.length > DERIVED_AT_FIRST + 1) {
    for (const [, line] of derived.slice(DERIVED_AT_FIRST)) line.root.hidden = true;
  }
  draw();
  if (check.accepted?.length || check.rejected?.length || check.chunks || check.decoys) askServer();
  return { element: root, button: part("complete"), isConfirmed, confirm };
}

/**
 * @template List
 * @param {List} now
 * @param {List} before
 */
function ifChanged(now, before) {
  return JSON.stringify(now) === JSON.stringify(before) ? undefined : now;
}

/**
 * @param {HTMLElement} element
 * @param {string[]} pieces every second one has moved
 * @param {string} language
 */
function write(element, pieces, language) {
  setPuzzleText(element, "", language);
  for (const [place, piece] of pieces.entries()) {
    const moved = document.createElement("mark");
    moved.textContent = piece;
    element.append(place % 2 ? moved : piece);
  }
}
