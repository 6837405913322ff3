import assert from "node:assert/strict";
import { test } from "node:test";
import {
  durationOf,
  Playback,
  pointAlong,
} from "../../../../web/modes/sentence/watching/playback.js";

const FRAME_MS = 10;

/** A steady drag, sent every 200 ms. Gives how far into it the screen is at each frame. */
function watch(delays) {
  const playback = new Playback();
  const arrivals = delays.map((delay, piece) => (piece + 1) * 200 + delay);
  const frames = [];
  let [shown, heard, piece] = [0, 0, 0];
  for (let now = 0; shown < delays.length * 200; now += FRAME_MS) {
    for (; arrivals[piece] <= now; piece++) {
      const start = piece * 200;
      const duration = durationOf({ path: Array(12), held: true }, now - heard);
      playback.add(now, duration, (share) => {
        shown = start + share * 200;
      });
      heard = now;
    }
    playback.advance(now);
    frames.push({ now, shown });
  }
  return frames.filter((frame) => frame.shown > 0);
}

test("pieces that arrive unevenly are played at an even speed", () => {
  const frames = watch([0, 40, 0, 60, 10, 0, 50]);
  const steps = frames.slice(1).map(({ shown }, index) => shown - frames[index].shown);
  assert.deepEqual(new Set(steps.map(Math.round)), new Set([FRAME_MS]));
  assert.ok(frames.every(({ now, shown }) => now - shown < 300));
});

test("after a stall it catches up, and never goes backwards", () => {
  const frames = watch([0, 2000, 1800, 1600, 1400, 1200, 1000, 800, 600, 400, 200, 0, 0, 0, 0, 0]);
  const { now, shown } = frames[frames.length - 1];
  assert.ok(now - shown < 500);
  assert.ok(frames.slice(1).every((frame, index) => frame.shown >= frames[index].shown));
});

test("in a hidden tab, where no frame is drawn, every piece still ends in its turn", () => {
  const playback = new Playback();
  const ended = [];
  for (let piece = 0; piece < 100; piece++) {
    playback.add(0, 200, (share) => share === 1 && ended.push(piece));
  }
  assert.ok(ended.length > 90);
  assert.deepEqual(ended, [...ended.keys()]);
});

test("a path is followed through each of its points", () => {
  const corner = [
    [0, 0],
    [10, 0],
    [10, 20],
  ];
  const passed = [0, 0.25, 0.5, 1].map((share) => String(pointAlong(corner, share)));
  assert.deepEqual(passed, ["0,0", "5,0", "10,0", "10,20"]);
});
