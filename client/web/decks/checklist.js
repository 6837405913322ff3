// Sentences to check, one below the other, and one button that confirms those that are shown.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { sentenceKey } from "./checks.js";
import { sentenceCheck } from "./sentence-check.js";

/** @import { Checks } from "./checks.js" */
/** @import { Language, Playable } from "./types.js" */

const markup = template(`
  <div class="stack decks-checklist">
    <div class="muted decks-help" data-part="help" hidden>
      <p data-t="decks.check.help"></p>
      <p data-t="decks.check.help.tiles"></p>
    </div>
    <ol class="decks-sentences" data-part="list"></ol>
    <div class="row" data-part="actions">
      <button type="button" data-part="all" data-icon="check" hidden><span data-part="label"></span></button>
      <span class="muted" role="status" data-part="status"></span>
    </div>
  </div>`);

/**
 * @param {Checks} checks
 * @param {Pick<Playable, "text" | "tiles" | "hints">[]} lesson all its sentences, shown yet or not
 * @param {number} [mostTiles]
 */
export function checklist(checks, lesson, mostTiles = Infinity) {
  const { root, part } = markup();
  const known = new Map(checks.all().map((check) => [sentenceKey(check), check]));
  /** @type {ReturnType<typeof sentenceCheck>[]} */
  const rows = [];
  /** @type {typeof rows} */
  let confirmedTogether = [];
  const open = () => rows.filter((row) => !row.isConfirmed());

  function draw() {
    const count = rows.length;
    const done = count - open().length;
    part("help").hidden = !count;
    part("all").hidden = count < 2;
    part("label").textContent = t(done < count ? "decks.check.all" : "decks.check.undo", { count });
    part("status").textContent = done ? t("decks.check.done", { done, total: count }) : "";
  }

  part("all").onclick = () => {
    const confirming = open();
    const undone = confirmedTogether.length ? confirmedTogether : rows;
    const changing = confirming.length ? confirming : undone;
    checks.put(changing.map((row) => row.confirm(confirming.length > 0)));
    confirmedTogether = confirming;
    draw();
  };

  // Within the form for a new room, these would read the list again or open the room.
  root.oninput = root.onchange = (event) => event.stopPropagation();
  root.onkeydown = (event) => {
    const { key, target } = event;
    if (key === "Enter" && target instanceof HTMLInputElement) {
      event.preventDefault();
      if (target.type === "checkbox") target.click();
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (!step || !(target instanceof HTMLElement && target.matches("[data-stop]"))) return;
    event.preventDefault();
    const stops = [...root.querySelectorAll("[data-stop]:not([hidden] *, .cut *)")];
    /** @type {HTMLElement | undefined} */ (stops[stops.indexOf(target) + step])?.focus();
  };
  part("all").setAttribute("data-stop", "");

  /**
   * @param {Playable} sentence
   * @param {Pick<Language, "code" | "direction">} language
   */
  function add(sentence, language) {
    const blank = { language: language.code, text: sentence.text };
    const row = sentenceCheck(sentence, language, known.get(sentenceKey(blank)) ?? blank, {
      changed(check) {
        checks.put([check]);
        draw();
      },
      mostTiles,
      alike() {
        const hints = Object.values(sentence.hints);
        return lesson
          .filter((own) => own.text !== sentence.text && own.tiles.length)
          .filter((own) => Object.values(own.hints).some((hint) => hints.includes(hint)))
          .map((own) => own.tiles);
      },
      onward() {
        const next = rows[rows.indexOf(row) + 1];
        (next?.button ?? part("all")).focus({ preventScroll: true });
        (next?.element ?? part("all")).scrollIntoView({ block: "nearest" });
      },
    });
    rows.push(row);
    part("list").append(row.element);
    draw();
    return row;
  }

  return { element: root, list: part("list"), actions: part("actions"), add };
}
