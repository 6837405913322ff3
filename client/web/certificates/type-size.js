// How large a line on a certificate can be. Estimated, since measuring 1,200 pages takes seconds.

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}WM]/u;
const MARK = /[\p{M}\p{Cf}]/u;
const WIDE_EMS = 1.1;
const CAPITAL_EMS = 0.75;
const USUAL_EMS = 0.62;
const TILE_EMS = 1.1; // its padding, and the gap after it

/**
 * In mm: for the longest word to stay whole if it can, and all of them to fit the box.
 * @param {string[]} words
 * @param {{ width: number, height: number, least: number, most: number }} box in mm
 */
export function typeSize(words, { width, height, least, most }) {
  const widths = words.map((word) => ems(word) + TILE_EMS);
  const total = widths.reduce((sum, own) => sum + own, 0);
  const forLongest = Math.max(least, width / Math.max(...widths, 1));
  // A row is 1.7 em high, and where there are several, a third of each may stay empty.
  const inRows = Math.sqrt((width * height) / (1.7 * 1.5 * total));
  const inOneRow = width / total;
  const forAll = inOneRow > 0.75 * inRows ? inOneRow : inRows;
  return Math.min(most, forLongest, forAll);
}

/** @param {string} word */
function ems(word) {
  let sum = 0;
  for (const letter of word) {
    if (WIDE.test(letter)) sum += WIDE_EMS;
    else if (!MARK.test(letter)) sum += letter === letter.toLowerCase() ? USUAL_EMS : CAPITAL_EMS;
  }
  return sum;
}
