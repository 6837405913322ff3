import assert from "node:assert/strict";
import { test } from "node:test";
import "../fake-browser.js";

document.createElement = () => ({}); // for the templates of modules that it imports
const { winnerHeadline } = await import("../../web/race/headlines.js");

test("a round is won for a team, except in a final", (context) => {
  context.mock.method(console, "error", () => {}); // without strings, a headline is its key
  const mia = { id: "p1", name: "Mia", team: 0 };
  const room = { players: [mia], latest: { winner: mia }, finalists: [] };
  assert.equal(winnerHeadline(room), "race.teamWinner");
  assert.equal(winnerHeadline({ ...room, finalists: ["p1", "p2"] }), "race.winner");
});
