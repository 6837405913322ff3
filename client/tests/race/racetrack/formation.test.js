import assert from "node:assert/strict";
import { test } from "node:test";
import { course, formation } from "../../../web/race/racetrack/formation.js";

const BOXES = [
  { width: 985, height: 490, em: 22 },
  { width: 1300, height: 260, em: 16 },
  { width: 324, height: 200, em: 16 },
];

for (const count of [1, 2, 9, 40, 60]) {
  test(`${count} runners stand in their order, on the track, and cross the line only when done`, () => {
    for (const box of BOXES) {
      for (const step of [1, 14, 50]) {
        const track = course(count, box);
        const starters = Array.from({ length: count }, (_, index) => ({
          progress: Math.max(0, 100 - step * Math.floor(index ** 0.8)),
          banner: index < Math.min(5, track.lanes) ? 120 : undefined,
        }));
        const spots = formation(starters, track);
        for (const [index, { progress }] of starters.entries()) {
          const { x } = spots[index];
          assert.ok(x >= track.size - 1 && x <= box.width);
          assert.equal(x > track.finish, progress === 100);
          assert.equal(x > track.start, progress > 0);
          assert.ok(starters.every((other, n) => other.progress >= progress || spots[n].x < x));
        }
        const named = spots.filter((_, index) => starters[index].banner);
        assert.equal(new Set(named.map(({ lane }) => lane)).size, named.length);
      }
    }
  });
}

test("a runner keeps its lane until someone is in the way", () => {
  const track = course(40, BOXES[0]);
  const lanes = (progress) =>
    formation(
      [
        { progress: 60, lane: 3 },
        { progress, lane: 3 },
      ],
      track,
    ).map(({ lane }) => lane);
  assert.deepEqual(lanes(20), [3, 3]);
  assert.notEqual(lanes(58)[1], 3);
});
