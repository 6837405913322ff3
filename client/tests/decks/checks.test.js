import assert from "node:assert/strict";
import { test } from "node:test";
import { foldChecks, splitCell } from "../../web/decks/cell-remarks.js";
import { checkStore, storedOrders, ticked, wins } from "../../web/decks/checks.js";

/** @import { Check, Draft, Option } from "../../web/decks/types.js" */

const BLANK = { language: "de", text: "A b c." };
const CELL = "A b c. | B a c. | not: C b a. | complete #12ab";
/** @type {Option[]} */
const OPTIONS = [
  { kind: "listed", tiles: ["b", "a", "c"], pieces: [] },
  { kind: "derived", tiles: ["a", "c", "b"], pieces: [] },
  { kind: "doubtful", tiles: ["c", "a", "b"], pieces: [] },
  { kind: "rejected", tiles: ["c", "b", "a"], pieces: [] },
];
const [listed, derived, doubtful, rejected] = OPTIONS.map(({ tiles }) => tiles);

test("a box that is ticked back leaves no check", () => {
  /** @type {Check[]} */
  let held = [];
  const store = checkStore(
    () => held,
    (checks) => (held = checks),
  );
  for (const option of OPTIONS) {
    const before = wins(option, BLANK);
    store.put([ticked(BLANK, option, !before)]);
    assert.equal(wins(option, held[0]), !before);
    store.put([ticked(held[0], option, before)]);
    assert.deepEqual(held, []);
  }
});

test("derived and doubtful orders are stored only once they are changed", () => {
  assert.deepEqual(storedOrders(OPTIONS, BLANK), { accepted: [listed], rejected: [rejected] });
  const flipped = { ...BLANK, accepted: [doubtful, rejected], rejected: [listed, derived] };
  assert.deepEqual(storedOrders(OPTIONS, flipped), {
    accepted: [doubtful, rejected],
    rejected: [listed, derived],
  });
});

test("a cell keeps its hidden remarks until its sentence's words change", () => {
  const { shown, joined, isConfirmed } = splitCell(CELL);
  assert.equal(shown, "A b c. | B a c.");
  assert.equal(joined("A, b c! | note: x"), "A, b c! | not: C b a. | complete #12ab | note: x");
  assert.deepEqual([joined("A b d."), isConfirmed("A b d.")], ["A b d.", false]);
  assert.deepEqual([joined(shown), isConfirmed(shown)], [CELL, true]);
});

test("a check is written into its row, or kept if it has none", () => {
  const unplaced = { language: "de", text: "D e f.", confirmed: true };
  /** @type {Draft} */
  const draft = {
    id: "1",
    header: ["[de]"],
    rows: [{ cells: ["A b c."], from: 0 }, { cells: ["1. D e f."] }],
    checks: [{ ...BLANK, confirmed: true, note: "Why" }, unplaced],
  };
  foldChecks(draft, { table: [["de"], [CELL], ["D e f. | complete #0000"]], to_mend: [] });
  assert.deepEqual(draft.header, ["[de]", "[de] note"]);
  assert.deepEqual(draft.rows[0], { cells: [CELL, "Why"], from: 0 });
  assert.deepEqual(draft.checks, [unplaced]);
});
