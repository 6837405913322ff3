import assert from "node:assert/strict";
import { test } from "node:test";
import { labelled, mondays, points, segments } from "../../web/term/plot.js";
import { strongestAndWeakest } from "../../web/term/strengths.js";

const share = (/** @type {number} */ percent, few = false) => ({
  right: percent,
  asked: 100,
  items: 9,
  percent,
  few,
});
const AXIS = mondays({ first: "2026-10-18", last: "2026-11-02" });
const WEEKS = [share(50), share(75), share(0, true), share(100)].map((lessons, index) => ({
  monday: AXIS[index],
  lessons,
  homework: null,
}));

test("the axis has every week, from a Sunday's own Monday", () => {
  assert.deepEqual(AXIS, ["2026-10-12", "2026-10-19", "2026-10-26", "2026-11-02"]);
  assert.deepEqual(labelled(1, 3), [0]);
  assert.equal(labelled(53, 8).length, 8);
});

test("time runs in the direction of reading", () => {
  const xs = (/** @type {number} */ way) => points(WEEKS, "lessons", AXIS, way).map(({ x }) => x);
  assert.deepEqual(xs(1), [0.125, 0.375, 0.625, 0.875]);
  assert.deepEqual(xs(-1), xs(1).reverse());
});

test("no line touches a week of few answers", () => {
  const drawn = segments(points(WEEKS, "lessons", AXIS, 1));
  assert.deepEqual(
    drawn.map(({ from, to }) => [from.y, to.y]),
    [[0.5, 0.25]],
  );
});

test("a pupil's best is no strength if most of it is wrong, nor their worst weak if it is nearly right", () => {
  /** @param {ReturnType<typeof share>[]} shares the first is of all answers */
  function sorted(...shares) {
    const subjects = shares.map((own) => ({
      kind: "topic",
      name: "",
      accuracy: own,
      weeks: [],
      trend: [],
    }));
    const lists = Object.values(strongestAndWeakest(subjects));
    return lists.map((list) => list.map((own) => own.accuracy.percent));
  }
  assert.deepEqual(sorted(share(70), share(60), share(80), share(0, true)), [[80], [60]]);
  assert.deepEqual(sorted(share(30), share(20), share(40)), [[], [20, 40]]);
  assert.deepEqual(sorted(share(97), share(94), share(100)), [[100, 94], []]);
});
