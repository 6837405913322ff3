import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { screenKeeper } from "../../web/shell/wake-lock.js";

let locks, visit, keepAwake;

const held = async () => {
  await new Promise(setImmediate);
  return locks.filter((lock) => !lock.released).length;
};

async function grant() {
  const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
  locks.push(lock);
  return lock;
}

function setHidden(hidden) {
  document.hidden = hidden;
  if (hidden) for (const lock of locks) lock.release();
  document.dispatchEvent(new Event("visibilitychange"));
}

beforeEach(() => {
  locks = [];
  navigator.wakeLock = { request: grant };
  visit = new AbortController();
  keepAwake = screenKeeper(visit.signal);
});

afterEach(() => visit.abort());

test("one lock is held however often it is wanted, until it is not", async () => {
  keepAwake(true);
  keepAwake(true);
  assert.equal(await held(), 1);
  keepAwake(true);
  assert.equal(await held(), 1);
  keepAwake(false);
  assert.equal(await held(), 0);
});

test("a tab that comes back asks again, but only while it is wanted", async () => {
  for (const wanted of [true, false]) {
    keepAwake(wanted);
    await held();
    setHidden(true);
    assert.equal(await held(), 0);
    setHidden(false);
    assert.equal(await held(), Number(wanted));
  }
});

test("a lock that is granted after the page was left is given back", async () => {
  keepAwake(true);
  visit.abort();
  assert.equal(await held(), 0);
  assert.equal(locks.length, 1);
});

test("a refused lock is asked for again at the next tap", async () => {
  navigator.wakeLock.request = () => Promise.reject(new DOMException("", "NotAllowedError"));
  keepAwake(true);
  assert.equal(await held(), 0);
  navigator.wakeLock.request = grant;
  dispatchEvent(new Event("pointerup"));
  assert.equal(await held(), 1);
});
