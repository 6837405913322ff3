// What a cell of the editor says after its sentence and orders: "| not: …" and "| complete #1a2b".

/** @import { Check, Draft, Preview } from "./types.js" */

const REMARK = /^(not: |complete #[0-9a-f]{4}$)/;
const TYPED_NOTE = /(\s\|\s*note ?:.*)?$/is;

/**
 * The editor shows the first part. The remarks hold for as long as the sentence keeps its words.
 * @param {string} cell
 */
export function splitCell(cell) {
  const parts = cell.split(" | ");
  let remarks = "";
  while (parts.length > 1 && REMARK.test(parts[parts.length - 1])) {
    remarks = ` | ${parts.pop()}${remarks}`;
  }
  const shown = parts.join(" | ");
  const holds = (/** @type {string} */ typed) => words(typed) === words(shown);
  return {
    shown,
    /** @param {string} typed */
    isConfirmed: (typed) => holds(typed) && remarks.includes(" | complete #"),
    /** @param {string} typed */
    joined: (typed) => (holds(typed) ? typed.replace(TYPED_NOTE, (note) => remarks + note) : typed),
  };
}

/**
 * Writes a draft's checks into its cells. One whose cell is not found stays a check.
 * @param {Draft} draft
 * @param {Pick<Preview, "table" | "to_mend">} checked the draft as it is read with its checks
 */
export function foldChecks(draft, { table, to_mend }) {
  if (!table) return;
  const [header, ...rows] = table;
  const whole = rows.filter((_, at) => !to_mend.some(({ row }) => row === at + 1));

  /** @param {Check} check */
  function fold({ language, text, note }) {
    const [from, to] = [column(header, language), column(draft.header, language)];
    const holdsIt = (/** @type {string | undefined} */ cell) =>
      sentenceOf(cell ?? "") === unmarked(text);
    const cells = whole.map((row) => row[from]).filter(holdsIt);
    const own = draft.rows.filter((row) => holdsIt(row.cells[to]));
    if (!cells.length || !own.length) return false;
    const label = `${language} note`;
    if (note && column(draft.header, label) < 0) draft.header.push(`${draft.header[to]} note`);
    const noteAt = note === undefined ? -1 : column(draft.header, label);
    for (const row of own) {
      row.cells = draft.header.map((_, at) => (at === noteAt ? note : row.cells[at]) ?? "");
      row.cells[to] = cells.reduce((one, other) => (other.length > one.length ? other : one));
    }
    return true;
  }

  draft.checks = draft.checks?.filter((check) => !fold(check));
}

/** @param {string} label in which the editor may have put a language in brackets */
export const plainLabel = (label) => label.replace(/[[\]]/g, "");

/** @type {(header: string[], label: string) => number} */
const column = (header, label) => header.findIndex((own) => plainLabel(own) === label);

/** @param {string} cell */
function sentenceOf(cell) {
  return unmarked(cell.split(" | ")[0].trim());
}

/** @param {string} text less the signs of its chunks and gaps, and any that look like them */
const unmarked = (text) => text.replace(/[\\{}*\s]/g, "");

/** @param {string} cell */
function words(cell) {
  return sentenceOf(cell)
    .toLowerCase()
    .replace(/[\s.,;:!?¿¡…。、，！？|]+/g, "");
}
