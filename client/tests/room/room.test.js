import assert from "node:assert/strict";
import { test } from "node:test";
import { Room } from "../../web/room/room.js";
import { FakeSocket, pass } from "../fake-browser.js";

const PLAYING = { type: "phase", phase: "playing", match: "m1", round: 1, remaining: 60 };

function playing(t) {
  const visit = new AbortController();
  t.after(() => visit.abort());
  const room = new Room("ABCDE", () => ({ type: "join", role: "player" }), visit.signal);
  FakeSocket.last.welcome();
  FakeSocket.last.say(PLAYING, { type: "round", round: 1 });
  return { room, socket: FakeSocket.last };
}

test("the time left runs down, and stands still in a pause", (t) => {
  const { room, socket } = playing(t);
  pass(2000);
  assert.equal(room.remaining(), 58);
  socket.say({ ...PLAYING, remaining: 58, paused: "host" });
  pass(2000);
  assert.equal(room.remaining(), 58);
});

test("a host's command names the moment that it was meant for", (t) => {
  const { room, socket } = playing(t);
  room.send({ type: "next" });
  room.send({ type: "pause" });
  room.send({ type: "skip", item: "Buch" });
  assert.deepEqual(socket.sent.slice(1), [
    { type: "next", match: "m1", round: 1, phase: "playing" },
    { type: "pause", match: "m1" },
    { type: "skip", item: "Buch" },
  ]);
});

test("finishers keep the order in which their bars filled", (t) => {
  const { room, socket } = playing(t);
  socket.say({ type: "tick", progress: { p1: 50, p2: 100 } });
  socket.say({ type: "tick", progress: { p1: 100, p2: 100 } });
  assert.deepEqual([...room.finishers], ["p2", "p1"]);
});

test("a round's events last through its reveal, and go with the next countdown", (t) => {
  const { room, socket } = playing(t);
  socket.say({ type: "winner", id: "p2" }, { type: "tick", progress: { p2: 100 } });
  socket.say({ ...PLAYING, phase: "reveal" });
  assert.equal(room.latest.winner.id, "p2");
  socket.say({ ...PLAYING, phase: "countdown", round: 2 });
  assert.deepEqual([room.latest.winner, room.latest.round], [undefined, undefined]);
  assert.deepEqual(room.progress, {});
});

test("a player who slept into a rematch's round of the same number is not done", (t) => {
  const { room, socket } = playing(t);
  socket.say({ type: "done", round: 1 });
  socket.cut();
  pass(400);
  FakeSocket.last.welcome();
  FakeSocket.last.say({ ...PLAYING, match: "m2" }, { type: "round", round: 1 });
  assert.equal(room.latest.done, undefined);
});

test("the viewer is among the players even where only leaders are listed", (t) => {
  const { room, socket } = playing(t);
  socket.say({ type: "room", players: [{ id: "p2" }] }, { type: "seat", standing: { id: "p1" } });
  assert.deepEqual(room.players, [{ id: "p2" }, { id: "p1" }]);
});
