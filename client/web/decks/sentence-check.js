// One sentence to check: its other orders, its tiles as they are dealt, and its note.

import { api } from "../shell/api.js";
import { explainError, locale, t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";
import { isSameOrder, storedOrders, ticked, wins } from "./checks.js";
import { orderBuilder } from "./order-builder.js";

/** @import { Check, Language, Option, Playable, ToCheck } from "./types.js" */

export const MAX_NOTE_LENGTH = 300;
const MAX_ORDERS = 48;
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
    <p class="problem" role="alert" data-part="problem"></p>
    <div class="decks-dealt">
      <p class="decks-tiles" data-part="tiles" translate="no"></p>
      <p class="muted" data-part="hint"></p>
      <div class="decks-adding">
        <button type="button" class="quiet compact" data-part="addOrder" data-icon="plus"
          data-t="decks.check.order"></button>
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
const tileMarkup = template(`<span class="tile"></span>`);

/**
 * @param {Playable} sentence
 * @param {Pick<Language, "code" | "direction">} language
 * @param {Check} check what its teacher has said so far
 * @param {{ changed: (check: Check) => void, onward: () => void }} list
 */
export function sentenceCheck(sentence, { code, direction }, check, { changed, onward }) {
  const { root, part } = markup();
  const { text, tiles, hints, to_check: read } = sentence;
  const note = part("note", HTMLInputElement);
  /** @type {Map<Option, ReturnType<typeof optionMarkup>>} */
  const lines = new Map();
  let { marks, solvable } = read;
  let latest = 0;
  const isConfirmed = () => check.confirmed ?? read.confirmed;
  const known = (/** @type {string[]} */ order) =>
    [...lines.keys()].find((own) => isSameOrder(own.tiles, order));

  function draw() {
    root.classList.toggle("confirmed", isConfirmed());
    part("complete").setAttribute("aria-pressed", String(isConfirmed()));
    part("tiles").replaceChildren(...dealt(tiles, isConfirmed() ? {} : marks));
    part("problem").textContent = solvable ? "" : t("decks.own.any_order");
    for (const [option, line] of lines) {
      line.part("box", HTMLInputElement).checked = wins(option, check);
      line.root.classList.toggle("wins", wins(option, check));
    }
    const folded = [...lines.values()].filter((line) => line.root.hidden);
    part("options").hidden = !lines.size;
    part("unfold").hidden = !folded.length;
    part("unfold").textContent = t("decks.check.more", { count: folded.length });
  }

  /** @param {Option} option */
  function offer(option) {
    const line = optionMarkup();
    line.root.classList.add(option.kind);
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
    const body = { language: code, text, tiles, ...storedOrders([...lines.keys()], check) };
    try {
      /** @type {ToCheck} */
      const now = await api("api/sentences/preview", { body });
      if (turn !== latest) return;
      ({ marks, solvable } = now);
      for (const option of now.options) {
        const line = lines.get(known(option.tiles) ?? offer(option));
        if (line) write(line.part("text"), option.pieces, code);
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
    const folded = [...lines.values()].filter((line) => line.root.hidden);
    for (const line of folded) line.root.hidden = false;
    folded[0].part("box").focus();
    draw();
  };
  part("addOrder").onclick = () => {
    const builder = orderBuilder(tiles, { code, direction }, (order) => {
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
  note.oninput = () => {
    check = { ...check, note: note.value === read.note ? undefined : note.value };
    changed(check);
  };

  setPuzzleText(part("text"), text, code);
  part("options").setAttribute("aria-label", t("decks.check.options", { text }));
  part("complete").setAttribute("aria-label", `${t("decks.check.complete")}: ${text}`);
  part("tiles").lang = code;
  part("tiles").dir = part("options").dir = direction;
  const hintLanguage = locale in hints ? locale : Object.keys(hints)[0];
  if (hintLanguage) setPuzzleText(part("hint"), hints[hintLanguage], hintLanguage);
  else part("hint").remove();
  note.value = check.note ?? read.note;
  part("noteField").hidden = !note.value;
  part("addNote").hidden = Boolean(note.value);

  read.options.forEach(offer);
  check.accepted?.forEach(offerOwn);
  const derived = [...lines].filter(([own]) => own.kind === "derived" && wins(own, check));
  if (derived.length > DERIVED_AT_FIRST + 1) {
    for (const [, line] of derived.slice(DERIVED_AT_FIRST)) line.root.hidden = true;
  }
  draw();
  if (check.accepted?.length || check.rejected?.length) askServer();
  return { element: root, button: part("complete"), isConfirmed, confirm };
}

/**
 * @param {string[]} tiles
 * @param {ToCheck["marks"]} marks
 */
function dealt(tiles, marks) {
  return tiles.map((text, place) => {
    const { root } = tileMarkup();
    const end = place === 0 ? "first" : place === tiles.length - 1 ? "last" : null;
    root.textContent = (end && marks[end]) ?? text;
    if (end && marks[end]) {
      root.classList.add("marked", end);
      root.title = t(`decks.check.mark.${end}`);
    }
    return root;
  });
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
