import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Connection } from "../../web/room/connection.js";
import { FakeSocket, pass } from "../fake-browser.js";

const JOIN = { type: "join", role: "player" };
const PING = { type: "ping" };

function connect(t, join = JOIN) {
  const visit = new AbortController();
  t.after(() => visit.abort());
  const heard = [];
  const owner = { join: () => join, onEvent: ({ type }) => heard.push(type), onStatus() {} };
  return { connection: new Connection("ABCDE", owner, visit.signal), heard, visit };
}

function welcomed(t) {
  const made = connect(t);
  FakeSocket.last.welcome();
  return { ...made, socket: FakeSocket.last };
}

function untilNextSocket() {
  const before = FakeSocket.last;
  let waited = 0;
  for (; FakeSocket.last === before && waited < 60_000; waited++) pass(1);
  return waited;
}

test("a socket opens under the page's own prefix, and joins first", (t) => {
  const { connection, socket } = welcomed(t);
  assert.equal(socket.url, "wss://school.example/wordrace/ws/ABCDE");
  assert.deepEqual(socket.sent, [JOIN]);
  assert.equal(connection.status.state, "open");
});

test("only a spectator without a token offers to be served by any node", (t) => {
  connect(t, { type: "join", role: "spectator" });
  connect(t, { type: "join", role: "spectator", token: "the host's" });
  const queries = FakeSocket.all.map(({ url }) => new URL(url).search);
  assert.deepEqual(queries, ["?role=spectator", ""]);
});

test("news that overtakes the welcome is dropped", (t) => {
  const { heard } = connect(t);
  FakeSocket.last.say({ type: "phase", phase: "playing" });
  FakeSocket.last.welcome();
  FakeSocket.last.say({ type: "tick" });
  assert.deepEqual(heard, ["welcome", "tick"]);
});

test("nothing is queued while the socket is down", (t) => {
  const { connection, socket } = welcomed(t);
  socket.cut();
  assert.equal(connection.send({ type: "start" }), false);
  untilNextSocket();
  FakeSocket.last.welcome();
  assert.deepEqual(FakeSocket.last.sent, [JOIN]);
});

test("a silent socket is pinged after three seconds, and replaced after five more", (t) => {
  const { connection, socket } = welcomed(t);
  pass(3000);
  assert.deepEqual(socket.sent, [JOIN, PING]);
  assert.equal(untilNextSocket(), 5000);
  assert.equal(connection.status.state, "reconnecting");
});

test("a lobby pings only every ten seconds", (t) => {
  const { socket } = welcomed(t);
  socket.say({ type: "phase", phase: "lobby" });
  pass(9999);
  assert.deepEqual(socket.sent, [JOIN]);
  pass(1);
  assert.deepEqual(socket.sent, [JOIN, PING]);
});

test("an unanswered move shows as offline within two seconds, but a slow socket is kept", (t) => {
  const { connection, socket } = welcomed(t);
  connection.send({ type: "guess", round: 1, word: "house" });
  pass(2000);
  assert.equal(connection.status.state, "reconnecting");
  socket.say({ type: "pong" });
  pass(5000);
  assert.equal(connection.status.state, "open");
  assert.equal(FakeSocket.last, socket);
});

test("a page that wakes gives its socket one second to answer", (t) => {
  welcomed(t);
  document.dispatchEvent(new Event("visibilitychange"));
  assert.equal(untilNextSocket(), 1000);
});

test("a network that comes back is tried at once", (t) => {
  welcomed(t).socket.cut();
  dispatchEvent(new Event("online"));
  assert.equal(FakeSocket.all.length, 2);
});

test("retries back off to five seconds less jitter, and start over after a welcome", (t) => {
  t.mock.method(Math, "random", () => 0);
  connect(t);
  const retry = () => {
    FakeSocket.last.cut();
    return untilNextSocket();
  };
  assert.deepEqual(Array.from({ length: 6 }, retry), [200, 400, 800, 1600, 2500, 2500]);
  FakeSocket.last.welcome();
  assert.equal(retry(), 200);
});

test("a seat that another tab took is not fought for", (t) => {
  const { connection, socket } = welcomed(t);
  socket.cut(4409);
  dispatchEvent(new Event("online"));
  pass(20_000);
  assert.equal(connection.status.state, "refused");
  assert.equal(connection.status.refusal.code, "replaced");
  assert.equal(FakeSocket.all.length, 1);
});

test("a removed player keeps asking to be let back in", (t) => {
  const { connection, socket } = welcomed(t);
  socket.cut(4403);
  assert.equal(connection.status.state, "removed");
  assert.equal(untilNextSocket(), 3000);
});

test("sockets are blocked if three fail to open while requests are answered", async (t) => {
  fetch.mock.mockImplementation(async () => Response.json({}));
  const { connection } = connect(t);
  const states = [];
  for (let attempt = 0; attempt < 3; attempt++) {
    FakeSocket.last.cut();
    await settled();
    states.push(connection.status.state);
    untilNextSocket();
  }
  assert.deepEqual(states, ["connecting", "connecting", "blocked"]);
});

test("retrying ends once the room is found to be gone", async (t) => {
  fetch.mock.mockImplementation(async () =>
    Response.json({ code: "unknown_room" }, { status: 404 }),
  );
  const { connection } = connect(t);
  FakeSocket.last.cut();
  await settled();
  pass(20_000);
  assert.equal(connection.status.refusal.code, "unknown_room");
  assert.equal(FakeSocket.all.length, 1);
});

test("leaving closes the socket for good", (t) => {
  const { socket, visit } = welcomed(t);
  visit.abort();
  pass(20_000);
  assert.notEqual(socket.readyState, FakeSocket.OPEN);
  assert.equal(FakeSocket.all.length, 1);
});

test("a visitor who left while the page loaded gets no socket", () => {
  new Connection("ABCDE", { join: () => JOIN }, AbortSignal.abort());
  assert.deepEqual(FakeSocket.all, []);
});
