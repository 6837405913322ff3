import assert from "node:assert/strict";
import { test } from "node:test";
import "./fake-browser.js";

const { verdict } = await import("../web/ghosts/wording.js");

/** @type {(label: string, outcome: number, more?: object) => any} */
const rival = (label, outcome, more) => ({ label, outcome, kind: "classmate", ...more });

test("the line names only those who were beaten", () => {
  const rivals = [rival("Ana", 1), rival("Ben", -1), rival("Your best", 1, { kind: "best" })];
  assert.deepEqual(verdict(rivals, false), { key: "beat", names: ["Ana"] });
  assert.equal(verdict(rivals.slice(1), false).key, "beatBest");
  assert.deepEqual(verdict([rivals[1]], false), { key: "nextRound", names: [] });
});

test("at the finish it goes by all rounds, and not by the last", () => {
  const rivals = [rival("Ana", -1, { won: 3, lost: 2 }), rival("Ben", 0, { won: 1, lost: 0 })];
  assert.equal(verdict(rivals, true).key, "beatAll");
});
