import assert from "node:assert/strict";
import { test } from "node:test";
import { followHands } from "../../web/race/hands.js";

function watching() {
  const asked = [];
  const send = ({ id, also }) => asked.push([id, ...also].join(""));
  return { asked, room: { send, latest: { welcome: {}, phase: { phase: "playing" } } } };
}

test("pieces share one follow, which is sent only when it changes", () => {
  const { room, asked } = watching();
  const [stage, dialog] = [new AbortController(), new AbortController()];
  const follow = followHands(room, stage.signal);
  follow([]);
  follow(["a", "b"]);
  follow(["b", "a"]);
  followHands(room, dialog.signal)(["c"]);
  dialog.abort();
  stage.abort();
  follow(["a"]);
  assert.deepEqual(asked, ["ab", "cba", "ba", ""]);
});

test("it is sent again after a reconnect", () => {
  const { room, asked } = watching();
  const follow = followHands(room, new AbortController().signal);
  follow(["a"]);
  room.latest.welcome = {};
  follow(["a"]);
  assert.deepEqual(asked, ["a", "a"]);
});
