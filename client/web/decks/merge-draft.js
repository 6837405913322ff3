// Carries a draft's changes over to a deck that was changed elsewhere meanwhile.

import { plainLabel } from "./cell-remarks.js";

/** @import { Draft, DraftRow, Table } from "./types.js" */

/**
 * Cell by cell. Where both changed the same one, both rows are kept and marked as a `clash`.
 * @param {Draft} draft
 * @param {Table} opened the deck as the draft began
 * @param {Table} current the deck as it is now
 * @returns {Pick<Draft, "header" | "rows">}
 */
export function mergeDraft(draft, opened, current) {
  const header = [...new Set([...current[0], ...draft.header.map(asStored(current[0]))])];
  /** @type {(labels: string[], cells: string[]) => string[]} */
  const aligned = (labels, cells) => {
    const stored = labels.map(asStored(current[0]));
    return header.map((label) => cells[stored.indexOf(label)] ?? "");
  };
  const before = opened.slice(1).map((cells) => aligned(opened[0], cells));
  /** @type {DraftRow[]} */
  const rows = current.slice(1).map((cells, from) => ({ cells: aligned(current[0], cells), from }));
  const stored = new Map(rows.map((row) => [key(row.cells), row]));
  const old = new Set(before.map(key));
  const rewritten = rows.filter(({ cells }) => !old.has(key(cells)));
  const edited = new Map(draft.rows.map(({ from, cells }) => [from, aligned(draft.header, cells)]));

  for (const [from, was] of before.entries()) {
    const mine = edited.get(from);
    if (mine && (key(mine) === key(was) || stored.has(key(mine))) && !stored.has(key(was)))
      continue;
    const untouched = stored.get(key(was));
    const theirs = untouched ?? rewritten.find(({ cells }) => shareSentence(header, cells, was));
    if (!mine) {
      if (untouched) rows.splice(rows.indexOf(untouched), 1);
      else if (theirs) theirs.clash = true;
    } else if (!theirs) {
      rows.splice(from, 0, { cells: mine, clash: true });
    } else {
      const { cells } = theirs;
      theirs.cells = cells.map((cell, at) => (cell === was[at] ? mine[at] : cell));
      const other = mine.map((cell, at) => (cell === was[at] ? cells[at] : cell));
      if (key(other) === key(theirs.cells)) continue;
      theirs.clash = true;
      rows.splice(rows.indexOf(theirs) + 1, 0, { cells: other, clash: true });
    }
  }
  const added = draft.rows.filter(({ from }) => from === undefined);
  rows.push(...added.map(({ cells }) => ({ cells: aligned(draft.header, cells) })));
  return { header, rows };
}

/** @param {string[]} cells */
function key(cells) {
  return JSON.stringify(cells);
}

/**
 * A language that the editor added as "[fr]" comes back from the server as "fr".
 * @param {string[]} labels
 */
function asStored(labels) {
  return (/** @type {string} */ label) => labels.find((own) => own === plainLabel(label)) ?? label;
}

/**
 * @param {string[]} header
 * @param {string[]} one
 * @param {string[]} other
 */
function shareSentence(header, one, other) {
  const isLanguage = (/** @type {string} */ label) =>
    !/credit|hints for|note|level|topic|grammar/.test(label);
  return header.some((label, at) => isLanguage(label) && one[at] && one[at] === other[at]);
}
