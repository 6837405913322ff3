// A sentence's tiles as they are dealt. A tap between two words joins or parts them, and a tap on a
// word makes it a gap. It is one stop for the Tab key, and the arrow keys move within it.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { isJoined, tilesOf, touches, withGapToggled, withSeamToggled } from "./spans.js";

/** @import { Language, Span, ToCheck } from "./types.js" */
/** @typedef {{ chunks: Span[], gaps: Span[] }} Marked */

const markup = template(
  `<div class="decks-tiles decks-tile-editor" role="toolbar" translate="no"></div>`,
);
const tileMarkup = template(`<span class="tile"></span>`);
const wordMarkup = template(`<button type="button" class="decks-word"></button>`);
const seamMarkup = template(`<button type="button" class="decks-seam"></button>`);

/**
 * @param {string} text
 * @param {Pick<Language, "code" | "direction">} language
 * @param {(change: Partial<Marked>) => void} changed
 */
export function tileEditor(text, { code, direction }, changed) {
  const { root } = markup();
  let current = 0; // among the words and the seams between them
  const buttons = () => [...root.querySelectorAll("button")];

  /** @param {number} stop */
  function rove(stop) {
    const all = buttons();
    current = Math.max(0, Math.min(stop, all.length - 1));
    for (const [at, button] of all.entries()) button.tabIndex = at === current ? 0 : -1;
    return all[current];
  }

  /**
   * @param {Pick<ToCheck, "words" | "tiles" | "marks">} read
   * @param {Marked} marked
   */
  function draw(read, { chunks, gaps }) {
    const spans = read.words.map(([, span]) => span);
    const words = read.words.map(([word]) => word);
    const faces = facesOf(read);

    /** @param {number} place */
    function word(place) {
      const button = wordMarkup().root;
      button.textContent = faces[place];
      button.lang = code;
      button.title = t("decks.check.gap", { word: words[place] });
      button.setAttribute("aria-label", button.title);
      button.setAttribute("aria-pressed", String(gaps.some((gap) => touches(gap, spans[place]))));
      button.onclick = () => tap(2 * place, { gaps: withGapToggled(gaps, spans[place]) });
      return button;
    }

    /** @param {number} place of the word after it */
    function seam(place) {
      const button = seamMarkup().root;
      button.title = t("decks.check.join", { before: words[place - 1], after: words[place] });
      button.setAttribute("aria-label", button.title);
      button.setAttribute("aria-pressed", String(isJoined(spans, chunks, place)));
      button.onclick = () => tap(2 * place - 1, { chunks: withSeamToggled(spans, chunks, place) });
      return button;
    }

    const hadFocus = root.contains(document.activeElement);
    const tiles = tilesOf(spans, chunks);
    root.replaceChildren();
    for (const [number, [first, ...rest]] of tiles.entries()) {
      const tile = tileMarkup().root;
      tile.append(word(first), ...rest.flatMap((place) => [seam(place), word(place)]));
      const end = number === 0 ? "first" : number === tiles.length - 1 ? "last" : null;
      if (end && read.marks[end]) {
        tile.classList.add("marked", end);
        tile.title = t(`decks.check.mark.${end}`);
      }
      root.append(...(first ? [seam(first)] : []), tile);
    }
    const button = rove(current);
    if (hadFocus) button?.focus({ preventScroll: true });
  }

  /**
   * @param {number} stop
   * @param {Partial<Marked>} change
   */
  function tap(stop, change) {
    current = stop;
    changed(change);
  }

  root.onkeydown = (event) => {
    const forward = direction === "rtl" ? -1 : 1;
    const step = { ArrowRight: forward, ArrowLeft: -forward, Home: -Infinity, End: Infinity }[
      event.key
    ];
    if (!step) return;
    event.preventDefault();
    rove(current + step).focus();
  };
  root.dir = direction;
  root.setAttribute("aria-label", t("decks.check.tiles", { text }));
  return { element: root, draw };
}

/**
 * A marked tile's capital is on its first word, and its stop on its last.
 * @param {Pick<ToCheck, "words" | "tiles" | "marks">} read
 */
function facesOf({ words, tiles, marks: { first, last } }) {
  const faces = words.map(([word]) => word);
  const end = faces.length - 1;
  if (first) faces[0] = first.slice(0, first.length - tiles[0].length + faces[0].length);
  if (last) faces[end] = last.slice(tiles[tiles.length - 1].length - faces[end].length);
  return faces;
}
