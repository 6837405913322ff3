// The learners who have played in this browser, and which of them a name belongs to.

import { forgetSeat, savedRoom, savedRooms, updateSavedRoom } from "../room/saved-rooms.js";
import { newSecret, recall, remember } from "../shell/storage.js";

const LEARNERS_KEPT = 50; // with a PIN, and without; the server looks up 100 at once

/** @typedef {{ key: string, name: string }} Learner The name is empty until a table needs one. */
/** @typedef {Learner & { pin: string, misses: number, missedAt: number }} Guarded */

/** @returns {Learner[]} the last to have played first */
export function learners() {
  return recall("learners", []);
}

/** @returns {Guarded[]} kept apart from `learners`, so that nothing uses their keys unasked */
export function guarded() {
  return recall("guardedLearners", []);
}

/** @param {Guarded} learner */
export function guard(learner) {
  const others = guarded().filter(({ key }) => key !== learner.key);
  remember("guardedLearners", [learner, ...others].slice(0, LEARNERS_KEPT));
  forgetOpenly([learner.key]);
}

/** @param {Learner} learner */
export function unguard({ key, name }) {
  const others = guarded().filter((own) => own.key !== key);
  remember("guardedLearners", others);
  makeCurrent({ key, name });
}

/** @param {Learner} learner */
export function makeCurrent(learner) {
  if (guarded().some(({ key }) => key === learner.key)) return;
  const others = learners().filter(({ key }) => key !== learner.key);
  remember("learners", [learner, ...others].slice(0, LEARNERS_KEPT));
}

/** @param {string} name */
export function newLearner(name) {
  return { key: newSecret(), name };
}

/** One learner for each name. More than one means that the device is shared. */
export function people() {
  const named = learners().filter(({ name }) => name);
  return named.filter((own, at) => named.findIndex(({ name }) => isSame(name, own.name)) === at);
}

/**
 * @param {string} one
 * @param {string} other
 */
export function isSame(one, other) {
  return one.toLowerCase() === other.toLowerCase();
}

/**
 * Whose key a name from a class's list probably belongs with: "Anna M." with that of "Anna".
 * @param {string} label
 * @param {Learner[]} candidates
 */
export function likelyOwner(label, candidates) {
  const firstName = (/** @type {string} */ name) => name.split(" ")[0];
  return (
    candidates.find(({ name }) => isSame(name, label)) ??
    candidates.find(({ name }) => isSame(name, firstName(label))) ??
    candidates.find(({ name }) => isSame(firstName(name), label)) ??
    (people().length ? undefined : candidates[0])
  );
}

/**
 * Has the server give a name to a key, or to a new one if that key is another pupil's.
 * @param {Learner | undefined} owner
 * @param {(key: string) => Promise<{ label: string }>} claim
 * @returns {Promise<Learner>}
 */
export async function claimFor(owner, claim) {
  const { key } = owner ?? newLearner("");
  if (!owner) makeCurrent({ key, name: "" }); // or a lost answer would lose the name
  try {
    const learner = { key, name: (await claim(key)).label };
    makeCurrent(learner);
    remember("name", learner.name);
    return learner;
  } catch (error) {
    const { code } = Object(error);
    if (owner && code === "stale") return claimFor(undefined, claim);
    if (!owner && code !== "unreachable") forgetLearners([key]);
    throw error;
  }
}

/**
 * The room's next join is this learner's, and not that of whoever had the device before.
 * @param {string} code
 * @param {Learner} learner
 */
export function playAs(code, learner) {
  makeCurrent(learner);
  if (savedRoom(code).learner !== learner.key) forgetSeat(code);
  updateSavedRoom(code, { learner: learner.key, left: false });
}

/** @param {string[]} keys */
function forgetOpenly(keys) {
  const kept = learners().filter(({ key }) => !keys.includes(key));
  remember("learners", kept.length ? kept : null);
}

/** @param {string[]} keys */
export function forgetLearners(keys) {
  forgetOpenly(keys);
  const kept = guarded().filter(({ key }) => !keys.includes(key));
  remember("guardedLearners", kept);
  for (const [code, { learner = "" }] of savedRooms()) {
    if (!keys.includes(learner)) continue;
    forgetSeat(code);
    updateSavedRoom(code, { learner: undefined, name: undefined });
  }
}
