// What each line of a host's own list will teach, shown in the form for a new room.

import { t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";
import { sentenceAsTiles, skipNotes, skipText } from "./preview.js";
import { problemText } from "./requests.js";
import { redrawKeepingFocus, shapeFields } from "./shape-fields.js";

/** @import { Choices, OwnEntry, OwnList } from "./types.js" */

const markup = template(`
  <section class="stack" data-t-label="decks.preview.title">
    <div data-part="fields"></div>
    <p class="problem" data-part="problem"></p>
    <div class="stack" data-part="notes"></div>
    <ol class="decks-sentences decks-own" data-part="entries" tabindex="0"
      data-t-label="decks.preview.title"></ol>
  </section>`);
const entryMarkup = template(`
  <li class="decks-sentence"><p data-part="text"></p></li>`);
const remarkMarkup = template(`<p></p>`);
const badgeMarkup = template(`<small class="muted"></small>`);

/** @param {(choices: Choices) => void} changed */
export function ownListPreview(changed) {
  const { root, part } = markup();
  root.hidden = true;
  let drawnShape = "";

  /**
   * @param {OwnList | null} list
   * @param {{ language: string, mode: string }} settings
   */
  function draw(list, { language, mode }) {
    root.hidden = !list;
    const required = Boolean(list?.entries.some(({ hints }) => Object.keys(hints).length));
    const shape = JSON.stringify([list?.shape, required]);
    if (shape !== drawnShape) {
      const naming = (list?.shape?.columns.length ?? 0) > 1; // a lone one is in the room's language
      const options = { naming, required: naming && required };
      const fields = list?.shape ? [shapeFields(list.shape, changed, options).element] : [];
      redrawKeepingFocus(part("fields"), ...fields);
    }
    drawnShape = shape;
    if (!list) return;
    part("problem").textContent = list.problem ? problemText(asError(list)) : "";
    part("notes").replaceChildren(...skipNotes(list));
    const urgency = (/** @type {OwnEntry} */ own) => (own.problem ? 2 : own.doubt ? 1 : 0);
    const entries = [...list.entries].sort((a, b) => urgency(b) - urgency(a));
    part("entries").hidden = !entries.length;
    part("entries").replaceChildren(...entries.map((own) => entry(own, language, mode)));
  }

  return { element: root, draw };
}

/**
 * Why no room can be opened with this list, or nothing.
 * @param {OwnList} list
 */
export function whyUnplayable(list) {
  if (list.problem) return problemText(asError(list));
  if (list.blocking) return skipText(list.blocking);
  const first = list.entries.find(({ problem }) => problem);
  return first ? remark(first) : "";
}

/** @param {OwnList} list */
function asError({ problem }) {
  return { ...problem, body: problem };
}

/** @param {OwnEntry} entry */
function remark({ line, problem, doubt, detail }) {
  return t("decks.preview.line", { line, message: t(`decks.own.${problem || doubt}`, { detail }) });
}

/**
 * @param {OwnEntry} own
 * @param {string} language
 * @param {string} roomMode
 */
function entry(own, language, roomMode) {
  const item = own.tiles.length
    ? sentenceAsTiles(own, { code: language, direction: own.direction })
    : plain();
  if (own.problem || own.doubt) {
    const { root } = remarkMarkup();
    root.textContent = remark(own);
    root.className = own.problem ? "problem" : "decks-note";
    item.append(root);
  }
  if (roomMode === "mixed") {
    const { root } = badgeMarkup();
    root.textContent = t(`mode.${own.mode}`);
    item.prepend(root);
  }
  return item;

  function plain() {
    const { root, part } = entryMarkup();
    setPuzzleText(part("text"), own.text, language);
    return root;
  }
}
