// What each line of a host's own list will teach, shown in the form for a new room.

import { t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";
import { checklist } from "./checklist.js";
import { rememberedChecks } from "./checks.js";
import { skipNotes, skipText } from "./preview.js";
import { problemText } from "./requests.js";
import { redrawKeepingFocus, shapeFields } from "./shape-fields.js";

/** @import { Checks } from "./checks.js" */
/** @import { Choices, OwnEntry, OwnList } from "./types.js" */

const MAX_LINES = 200;

const markup = template(`
  <section class="stack" data-t-label="decks.preview.title">
    <div data-part="fields"></div>
    <p class="problem" data-part="problem"></p>
    <div class="stack" data-part="notes"></div>
    <p data-part="count"></p>
    <div class="decks-own" role="group" data-part="entries" tabindex="0"
      data-t-label="decks.preview.title"></div>
  </section>`);
const entryMarkup = template(`
  <li class="decks-sentence decks-word">
    <p><b data-part="text"></b><span class="muted" data-part="hint"></span></p>
  </li>`);
const remarkMarkup = template(`<p data-annotation></p>`);
const badgeMarkup = template(`<small class="muted decks-badge" data-annotation></small>`);

/** @param {() => void} changed */
export const listChecks = (changed) => rememberedChecks("draft.listChecks", MAX_LINES, changed);

/**
 * @param {(choices: Choices) => void} changed
 * @param {Checks} checks
 */
export function ownListPreview(changed, checks) {
  const { root, part } = markup();
  root.hidden = true;
  let drawnShape = "";
  let drawnEntries = ""; // drawing the same again would close what is being typed in
  /** @type {HTMLElement[]} */
  let items = [];

  /**
   * @param {OwnList | null} list
   * @param {{ language: string, mode: string }} settings
   */
  function draw(list, { language, mode }) {
    root.hidden = !list;
    const required = Boolean(list?.entries.some(({ hints }) => Object.keys(hints).length));
    // Ticks are left out of it, so that the list of sentences keeps its place.
    const shape = JSON.stringify([list?.shape, required], (key, own) => (key === "kept" ? 0 : own));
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
    part("count").textContent = list.entries.length ? summary(list) : "";
    const urgency = (/** @type {OwnEntry} */ own) =>
      own.problem ? 2 : own.doubt ? 1 : own.mode ? 0 : -1;
    const entries = [...list.entries].sort((a, b) => urgency(b) - urgency(a));
    part("entries").hidden = !entries.length;
    const lines = entries.map(({ text, hints, tiles, to_check }) => [text, hints, tiles, to_check]);
    const drawn = JSON.stringify([lines, language, mode]);
    if (drawn !== drawnEntries) {
      const made = listOf(entries, language, mode, checks);
      part("entries").replaceChildren(made.element);
      items = made.items;
    }
    drawnEntries = drawn;
    for (const [place, item] of items.entries()) annotate(item, entries[place], mode);
  }

  return { element: root, draw };
}

/**
 * Why no room can be opened with this list, or nothing.
 * @param {OwnList} list
 */
export function whyUnplayable(list) {
  if (list.problem) return problemText(asError(list));
  if (list.rounds.length) return "";
  const first = list.entries.find(({ problem }) => problem);
  if (first) return remark(first);
  return list.entries.length ? t("decks.own.noRounds") : skipText(list.skipped.first[0]);
}

/** @param {OwnList} list */
function summary({ entries, rounds }) {
  const played = rounds.reduce((sum, { lines }) => sum + lines.length, 0);
  const unusable = entries.filter(({ problem }) => problem).length;
  const counts = t("decks.own.count", { rounds: rounds.length, played, total: entries.length });
  return unusable && played ? `${counts} ${t("decks.own.restPlays")}` : counts;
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
 * A sentence that is listed twice is checked once.
 * @param {OwnEntry[]} entries
 * @param {string} language
 * @param {string} roomMode
 * @param {Checks} checks
 */
function listOf(entries, language, roomMode, checks) {
  const { element, list, add } = checklist(checks, entries);
  element.classList.toggle("only-gaps", roomMode === "gap");
  const offered = new Set();
  const items = entries.map((own) => {
    const { to_check, text, direction } = own;
    const item =
      to_check && !offered.has(text)
        ? add({ ...own, to_check }, { code: language, direction }).element
        : list.appendChild(plain(own, language));
    offered.add(text);
    return item;
  });
  return { element, items };
}

/**
 * @param {HTMLElement} item
 * @param {OwnEntry} own
 * @param {string} roomMode
 */
function annotate(item, own, roomMode) {
  for (const old of item.querySelectorAll("[data-annotation]")) old.remove();
  if (own.problem || own.doubt) {
    const { root } = remarkMarkup();
    root.textContent = remark(own);
    root.className = own.problem ? "problem" : "decks-note";
    item.append(root);
  }
  item.classList.toggle("only-gaps", own.mode === "gap");
  const isMarked = own.isMarked ?? own.to_check?.gaps.length;
  if (own.mode === "gap" && !own.problem && !own.doubt && !isMarked) {
    const { root } = remarkMarkup();
    root.textContent = t("decks.own.picked_gap", { detail: own.detail });
    root.className = "muted";
    item.append(root);
  }
  if (!own.problem && (roomMode === "mixed" || !own.mode)) {
    const { root } = badgeMarkup();
    root.textContent = t(own.mode ? `mode.${own.mode}` : "decks.own.forOthers");
    item.prepend(root);
  }
}

/**
 * @param {OwnEntry} entry
 * @param {string} language
 */
function plain({ text, hints }, language) {
  const { root, part } = entryMarkup();
  setPuzzleText(part("text"), text, language);
  const [code, hint] = Object.entries(hints)[0] ?? ["", ""];
  setPuzzleText(part("hint"), hint, code);
  return root;
}
