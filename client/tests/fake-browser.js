// The few globals of a browser that the client's logic touches. `npm test` loads them first.

import { afterEach, beforeEach, mock } from "node:test";

export class FakeSocket {
  static OPEN = 1;
  /** Every socket that this test has made, oldest first. */
  static all = [];
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = String(url);
    FakeSocket.all.push(this);
  }

  static get last() {
    return FakeSocket.all.at(-1);
  }

  send(frame) {
    this.sent.push(JSON.parse(frame));
  }

  close() {
    this.readyState = 3;
  }

  /** This and the rest play the server's part. */
  open() {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
  }

  say(...events) {
    for (const event of events) this.onmessage?.({ data: JSON.stringify(event) });
  }

  welcome() {
    this.open();
    this.say({ type: "welcome", id: "p1", name: "Ana", token: "secret", role: "player" });
  }

  cut(code = 1006) {
    this.close();
    this.onclose?.({ code });
  }
}

/** A millisecond at a time, so that a timer set by another runs when it should. */
export function pass(milliseconds) {
  for (let passed = 0; passed < milliseconds; passed++) {
    now += 1;
    mock.timers.tick(1);
  }
}

const stored = new Map();
const windowEvents = new EventTarget();
let now = 0;

const globals = {
  window: globalThis,
  navigator: { languages: ["en-GB"] },
  document: Object.assign(new EventTarget(), { documentElement: {}, hidden: false }),
  location: new URL("https://school.example/wordrace/?room=ABCDE"),
  addEventListener: windowEvents.addEventListener.bind(windowEvents),
  dispatchEvent: windowEvents.dispatchEvent.bind(windowEvents),
  localStorage: { getItem: (key) => stored.get(key), setItem: (...pair) => stored.set(...pair) },
  WebSocket: FakeSocket,
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

beforeEach(() => {
  stored.clear();
  FakeSocket.all = [];
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(performance, "now", () => now);
  mock.method(globalThis, "fetch", () => Promise.reject(new TypeError("offline")));
});

afterEach(() => mock.reset());
