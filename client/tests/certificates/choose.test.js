import assert from "node:assert/strict";
import { test } from "node:test";
import { choose } from "../../web/certificates/choose.js";

const podium = { rank: 2, shared: false, score: 900 };
/** @type {import("../../web/certificates/choose.js").Award} */
const award = { kind: "streak", best: true, value: 3, round: null };
const plain = { character: null, podium: null, award: null, heat: null, finalist: false };
const people = [
  { ...plain, name: "Ann", podium, award },
  { ...plain, name: "Ben", award },
  { ...plain, name: "Cem" },
];

/** @param {...import("../../web/certificates/choose.js").Kind} kinds */
function chosen(...kinds) {
  return choose({ people, sides: [] }, new Set(kinds)).map(
    ({ kind, holder }) => `${kind} ${holder.name}`,
  );
}

test("taking part is for whoever gets no other certificate", () => {
  assert.deepEqual(chosen("place", "award", "part"), [
    "place Ann",
    "award Ann",
    "award Ben",
    "part Cem",
  ]);
  assert.deepEqual(chosen("place", "part"), ["place Ann", "part Ben", "part Cem"]);
  assert.deepEqual(chosen("part"), ["part Ann", "part Ben", "part Cem"]);
  assert.deepEqual(chosen("place"), ["place Ann"]);
});

test("one heat can be printed alone", () => {
  const earned = {
    people: ["7a", "7b"].map((heat) => ({ ...plain, name: `Ann of ${heat}`, heat })),
    sides: ["7a", "7b"].map((name) => ({ name, podium, team: null })),
  };
  const names = choose(earned, new Set(["side", "part"]), "7b").map(({ holder }) => holder.name);
  assert.deepEqual(names, ["7b", "Ann of 7b"]);
});
