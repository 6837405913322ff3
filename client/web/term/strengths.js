// What to tell a pupil's parents goes well, and what does not.

/** @import { Subject } from "./types.js" */

const MOST = 4; // of either
const ALWAYS_WEAK_BELOW = 50;
const NEVER_WEAK_FROM = 90;

/**
 * Measured against the pupil's own share, and only where there are enough answers to say.
 * @param {Subject[]} subjects all answers together come first
 */
export function strongestAndWeakest([all, ...subjects]) {
  const told = subjects.filter(({ accuracy }) => !accuracy.few);
  const named = told.filter(({ kind }) => kind !== "activity");
  const ranked = (named.length ? named : told).sort(
    (a, b) => a.accuracy.percent - b.accuracy.percent,
  );
  const line = Math.min(Math.max(all.accuracy.percent, ALWAYS_WEAK_BELOW), NEVER_WEAK_FROM);
  const strong = ranked.filter(({ accuracy }) => accuracy.percent >= line).reverse();
  const weak = ranked.filter(({ accuracy }) => accuracy.percent < line);
  return { strong: strong.slice(0, MOST), weak: weak.slice(0, MOST) };
}
