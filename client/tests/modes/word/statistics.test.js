import assert from "node:assert/strict";
import { test } from "node:test";
import {
  countOutcome,
  countRound,
  noteProgress,
  statistics,
} from "../../../web/modes/word/statistics.js";

function figures() {
  const { played, streak, bestStreak, wins } = statistics();
  return { played, streak, bestStreak, wins };
}

test("a round counts once, however often its end is heard", () => {
  noteProgress("first", 3);
  countOutcome("first", { place: 1 });
  countOutcome("first", { place: 1 });
  countRound("first", 3);
  assert.deepEqual(figures(), { played: 1, streak: 1, bestStreak: 1, wins: { 3: 1 } });
});

test("walking out on a round ends the streak when the next begins", () => {
  countRound("first", 2);
  noteProgress("second", 4);
  noteProgress("third", 0);
  assert.deepEqual(figures(), { played: 2, streak: 0, bestStreak: 1, wins: { 2: 1 } });
});

test("a round that the player came too late for is no loss", () => {
  noteProgress("first", 0);
  countOutcome("first", { place: null, excused: "late" });
  noteProgress("second", 0);
  assert.equal(figures().played, 0);
});
