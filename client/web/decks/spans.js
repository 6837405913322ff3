// A sentence's chunks and gaps, as its words are tapped. The server says where each word stands.

/** @import { Span } from "./types.js" */

/** @type {(one: Span, other: Span) => boolean} */
export const touches = (one, other) => one[0] < other[1] && other[0] < one[1];

/**
 * Whether the word at this place is on one tile with the word before it.
 * @param {Span[]} words
 * @param {Span[]} chunks
 * @param {number} place
 */
export function isJoined(words, chunks, place) {
  return (
    place > 0 && chunks.some((own) => touches(own, words[place - 1]) && touches(own, words[place]))
  );
}

/**
 * The places of the words on each tile.
 * @param {Span[]} words
 * @param {Span[]} chunks
 */
export function tilesOf(words, chunks) {
  /** @type {number[][]} */
  const tiles = [];
  for (const place of words.keys()) {
    if (!isJoined(words, chunks, place)) tiles.push([]);
    tiles[tiles.length - 1].push(place);
  }
  return tiles;
}

/**
 * The chunks once the word at this place is joined to the one before it, or parted from it.
 * @param {Span[]} words
 * @param {Span[]} chunks
 * @param {number} place
 * @returns {Span[]}
 */
export function withSeamToggled(words, chunks, place) {
  const near = tilesOf(words, chunks)
    .filter((tile) => tile.includes(place - 1) || tile.includes(place))
    .flat();
  const parts = isJoined(words, chunks, place)
    ? [near.filter((at) => at < place), near.filter((at) => at >= place)]
    : [near];
  /** @type {(tile: number[]) => Span} */
  const spanOf = (tile) => [words[tile[0]][0], words[tile[tile.length - 1]][1]];
  const others = chunks.filter((own) => !touches(own, spanOf(near)));
  return inOrder([...others, ...parts.filter((tile) => tile.length > 1).map(spanOf)]);
}

/**
 * @param {Span[]} gaps
 * @param {Span} word
 */
export function withGapToggled(gaps, word) {
  const others = gaps.filter((own) => !touches(own, word));
  return others.length < gaps.length ? others : inOrder([...gaps, word]);
}

/** @param {Span[]} spans */
const inOrder = (spans) => spans.sort((one, other) => one[0] - other[0]);
