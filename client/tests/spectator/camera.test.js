import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../web/spectator/camera.js";

function filming() {
  const camera = new Camera();
  return (seconds, bars, offline = "") => {
    const ranking = Object.entries(bars)
      .map(([id, progress]) => ({ id, progress, online: id !== offline }))
      .sort((a, b) => b.progress - a.progress);
    return [...camera.aim(ranking, seconds * 1000)].sort().join("");
  };
}

test("it picks the closest contest, and of two as close the one in front", () => {
  assert.equal(filming()(0, { a: 90, b: 40, c: 38, d: 10 }), "bc");
  assert.equal(filming()(0, { a: 80, b: 78, c: 20, d: 18 }), "ab");
  assert.equal(filming()(0, { a: 30, b: 20, c: 0, d: 0 }), "ab");
});

test("it stays for eight seconds, and then leaves only for a clearly better contest", () => {
  const aim = filming();
  assert.equal(aim(0, { a: 20, b: 20, c: 10, d: 0 }), "ab");
  assert.equal(aim(7, { a: 20, b: 20, c: 80, d: 80 }), "ab");
  assert.equal(aim(8, { a: 70, b: 70, c: 80, d: 80 }), "ab");
  assert.equal(aim(9, { a: 30, b: 70, c: 80, d: 80 }), "cd");
});

test("it lingers on a finish or a drop-out, and then moves on", () => {
  for (const [bars, offline] of [[{ a: 100 }], [{ a: 90 }, "a"]]) {
    const aim = filming();
    aim(0, { a: 90, b: 90, c: 10 });
    assert.equal(aim(1, { b: 90, c: 10, ...bars }, offline), "ab");
    assert.equal(aim(3, { b: 90, c: 10, ...bars }, offline), "bc");
  }
});

test("it drops its first guess as soon as someone else moves", () => {
  const aim = filming();
  assert.equal(aim(0, { a: 0, b: 0, c: 0, d: 0 }), "ab");
  assert.equal(aim(1, { a: 0, b: 0, c: 10, d: 10 }), "cd");
});

test("it copes with nobody, one player, and a player who is removed", () => {
  const aim = filming();
  assert.equal(aim(0, {}), "");
  assert.equal(aim(1, { a: 10 }), "a");
  assert.equal(aim(2, { a: 10, b: 10 }), "ab");
  assert.equal(aim(3, { b: 10, c: 5 }), "bc");
});
