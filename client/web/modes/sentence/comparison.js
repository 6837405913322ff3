// A player's last order above the nearest right one, whose misplaced words fly into place.
// Nothing here calls an order wrong: it may be a right one that nobody has listed.

import { t } from "../../shell/i18n.js";
import { setPuzzleText, template } from "../../shell/template.js";

/**
 * @import { Comparison, Reveal, SentenceSolution } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const READING_MS = 700; // before the first word moves
const FLIGHT_MS = 800;
const ALL_TAKE_OFF_MS = 1500;

const markup = template(`
  <section class="sentence-comparison">
    <h2 class="race-caption" data-t="sentence.own"></h2>
    <p class="sentence-words" data-part="own"></p>
    <div data-part="mended">
      <div class="row spread">
        <h2 class="race-caption" data-t="sentence.nearest"></h2>
        <button type="button" class="compact quiet square" data-part="again" data-icon="again"
          data-t-label="sentence.showAgain"></button>
      </div>
      <p class="sentence-words" data-part="nearest"></p>
      <dl class="sentence-changes" data-part="changes"></dl>
    </div>
  </section>`);
const wordMarkup = template(`<span class="tile"></span>`);
const changeMarkup = template(`<div><dt data-part="name"></dt><dd data-part="words"></dd></div>`);

/**
 * @param {Reveal} reveal
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function ownOrder(reveal, room, signal) {
  const root = document.createElement("div");

  function draw() {
    const { comparison, done } = room.latest;
    const solved = Boolean(
      (reveal.outcomes.find(({ id }) => id === room.id) ?? done?.outcome)?.place,
    );
    const tells = comparison?.round === reveal.round && tellsSomething(comparison, reveal, solved);
    root.hidden = !tells;
    root.replaceChildren(...(tells ? [figure(comparison, reveal)] : []));
  }

  room.watch(["comparison"], draw, signal);
  return root;
}

/**
 * Not the answer over again, nor a board that was changed after an order that now counts.
 * @param {Comparison} comparison
 * @param {Reveal} reveal
 * @param {boolean} solved
 */
function tellsSomething(comparison, { answer }, solved) {
  if (changesIn(comparison).length) return !solved;
  const letters = (/** @type {string} */ text) => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
  return letters(comparison.nearest.join("")) !== letters(answer);
}

/**
 * Each word that differs, with its index in the player's order and in the right one.
 * @param {Comparison} comparison
 */
function changesIn({ own, sources, moved }) {
  const misplaced = moved.map((to) => ({ kind: "moved", from: sources[to], to }));
  const missing = sources.flatMap((from, to) =>
    from === null ? { kind: "missing", from, to } : [],
  );
  const spare = own.flatMap((_, from) =>
    sources.includes(from) ? [] : { kind: "spare", from, to: null },
  );
  return [...misplaced, ...missing, ...spare];
}

/**
 * @param {Comparison} comparison
 * @param {Reveal} reveal
 */
function figure(comparison, { language, solution }) {
  const { root, part } = markup();
  const { direction } = /** @type {SentenceSolution} */ (solution);
  const changes = changesIn(comparison);
  const ownWords = changes.length ? comparison.own : comparison.nearest;
  const own = fillRow(part("own"), ownWords, language, direction);
  const nearest = fillRow(part("nearest"), comparison.nearest, language, direction);
  part("mended").hidden = changes.length === 0;

  /** @type {Map<string, string[]>} */
  const wordsByKind = new Map();
  for (const { kind, from, to } of changes) {
    if (from !== null) own[from].dataset.change = kind;
    if (to !== null) nearest[to].dataset.change = kind;
    const word = from === null ? comparison.nearest[to ?? 0] : comparison.own[from];
    wordsByKind.set(kind, [...(wordsByKind.get(kind) ?? []), word]);
  }
  for (const [kind, words] of wordsByKind) {
    const change = changeMarkup();
    change.part("name").textContent = t(`sentence.change.${kind}`);
    change.part("name").dataset.change = kind;
    setPuzzleText(change.part("words"), words.join(" · "), language);
    part("changes").append(change.root);
  }

  function animate() {
    const arriving = changes.flatMap(({ from, to }) => (to === null ? [] : { from, to }));
    for (const [turn, { from, to }] of arriving.entries()) {
      const delay = READING_MS + (turn * ALL_TAKE_OFF_MS) / Math.max(3, arriving.length);
      arrive(nearest[to], from === null ? null : own[from], delay);
    }
  }

  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  part("again").hidden = still;
  part("again").onclick = animate;
  if (!still) whenInView(part("nearest"), animate);
  return root;
}

/**
 * @param {HTMLElement} row
 * @param {string[]} words
 * @param {string} language
 * @param {string} direction
 */
function fillRow(row, words, language, direction) {
  row.dir = direction;
  return words.map((word) => {
    const { root } = wordMarkup();
    setPuzzleText(root, word, language);
    root.dir = direction;
    row.append(root, " ");
    return root;
  });
}

/**
 * @param {HTMLElement} word
 * @param {HTMLElement | null} origin where the player had it
 * @param {number} delay
 */
function arrive(word, origin, delay) {
  for (const earlier of word.getAnimations()) earlier.cancel();
  const [start, end] = [(origin ?? word).getBoundingClientRect(), word.getBoundingClientRect()];
  const transform = `translate(${start.x - end.x}px, ${start.y - end.y}px)`;
  word.animate(
    [
      { transform, opacity: 0 },
      { transform, opacity: origin ? 1 : 0, offset: 0.05 },
      { transform: "none", opacity: 1 },
    ],
    { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "backwards" },
  );
}

/**
 * On a phone, that may be only after scrolling.
 * @param {HTMLElement} element
 * @param {() => void} act
 */
function whenInView(element, act) {
  const observer = new IntersectionObserver((sightings) => {
    if (!sightings.some((seen) => seen.isIntersecting)) return;
    observer.disconnect();
    act();
  });
  observer.observe(element);
}
