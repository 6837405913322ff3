import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

let spoken;
globalThis.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
globalThis.speechSynthesis = {
  getVoices: () => [{ name: "Anna", lang: "de-DE", voiceURI: "Anna", localService: true }],
  speak: ({ text }) => text && spoken.push(text),
  cancel() {},
};
const { pass } = await import("../fake-browser.js");
const { ClassVoice } = await import("../../web/listening/class-voice.js");

beforeEach(() => {
  spoken = [];
});

/** A console's room, which notes what it is asked to send. */
function opened(lines, context) {
  const closed = new AbortController();
  context.after(() => closed.abort());
  let draw;
  const room = {
    latest: { phase: { phase: "playing" } },
    rules: { console: true },
    settings: { seconds: 90 },
    sent: [],
    send: (request) => room.sent.push(request),
    watch(_types, drawn) {
      draw = drawn;
    },
    tell(speech, paused = null) {
      const usual = { round: 1, language: "de", lines, turn: 0, line: 0, speaker: "" };
      room.latest = { phase: { phase: "playing", paused }, speech: { ...usual, ...speech } };
      draw();
    },
    /** Opens a turn, and grants this screen's offer. */
    grant(speech = {}) {
      room.tell(speech);
      pass(2000);
      const { speaker } = room.sent.pop();
      room.tell({ ...speech, speaker });
      return speaker;
    },
  };
  new ClassVoice(room, { onWall: false, onChange() {} }, closed.signal);
  return room;
}

test("a screen neither offers nor speaks once another has the turn", (context) => {
  const room = opened(["Wir gehen."], context);
  room.tell({});
  room.tell({ speaker: "wall" });
  pass(5000);
  assert.deepEqual([room.sent, spoken], [[], []]);
});

test("a reconnect does not repeat a turn, but a new round's first one is spoken", (context) => {
  const room = opened(["Wir gehen."], context);
  room.tell({ speaker: room.grant() });
  room.grant({ round: 2, lines: ["Ich laufe."] });
  assert.deepEqual(spoken, ["Wir gehen.", "Ich laufe."]);
});

test("a dictation goes round, and waits during a pause", (context) => {
  const room = opened(["der Hund", "die Katze"], context);
  const speaker = room.grant({ turn: 1, line: 1 });
  assert.deepEqual(spoken, ["2", "die Katze"]);
  pass(10_000);
  assert.deepEqual(room.sent.splice(0), [{ type: "read_aloud", round: 1, line: 0, after: 1 }]);

  room.tell({ turn: 2, speaker });
  room.tell({ turn: 2, speaker }, "host");
  pass(60_000);
  assert.deepEqual(room.sent, []);
  room.tell({ turn: 2, speaker });
  assert.deepEqual(room.sent, [{ type: "read_aloud", round: 1, line: 0, after: 2 }]);
});
