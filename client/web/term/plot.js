// Where a chart's marks go, as shares of its width and height.

/**
 * @import { Share, Stretch, Week } from "./types.js"
 * @typedef {{ x: number, y: number, monday: string, accuracy: Share }} Point
 */

const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;

/**
 * Of every week from one day to another, so that a holiday takes up its room.
 * @param {{ first: string, last: string }} period
 */
export function mondays({ first, last }) {
  const start = Date.parse(first) - ((new Date(first).getUTCDay() + 6) % 7) * DAY_MS;
  const length = Math.floor((Date.parse(last) - start) / WEEK_MS) + 1;
  return Array.from({ length }, (_, n) => new Date(start + n * WEEK_MS).toISOString().slice(0, 10));
}

/**
 * The middle of a week's strip. Time runs in the direction of reading.
 * @param {number} index
 * @param {number} count
 * @param {number} forward 1, or -1 from right to left
 */
export function across(index, count, forward) {
  return 0.5 + forward * ((index + 0.5) / count - 0.5);
}

/**
 * @param {Week[]} weeks
 * @param {"lessons" | "homework"} series
 * @param {string[]} axis Mondays
 * @param {number} forward
 * @returns {Point[]}
 */
export function points(weeks, series, axis, forward) {
  return weeks.flatMap(({ monday, [series]: accuracy }) => {
    const x = across(axis.indexOf(monday), axis.length, forward);
    return accuracy ? [{ x, y: 1 - accuracy.right / accuracy.asked, monday, accuracy }] : [];
  });
}

/**
 * Each in the middle of its weeks.
 * @param {Stretch[]} trend
 * @param {string[]} axis Mondays
 * @param {number} forward
 * @returns {Point[]}
 */
export function trendPoints(trend, axis, forward) {
  return trend.map(({ first, last, accuracy }) => {
    const x = across((axis.indexOf(first) + axis.indexOf(last)) / 2, axis.length, forward);
    return { x, y: 1 - accuracy.right / accuracy.asked, monday: first, accuracy };
  });
}

/**
 * No line touches a week of few answers, which would suggest a change that is not there.
 * @param {Point[]} all
 */
export function segments(all) {
  const pairs = all.slice(1).map((to, index) => ({ from: all[index], to }));
  return pairs.filter(({ from, to }) => !(from.accuracy.few || to.accuracy.few));
}

/**
 * Evenly spaced, and no more than fit.
 * @param {number} count of weeks
 * @param {number} most
 */
export function labelled(count, most) {
  const step = Math.ceil(count / most);
  const indices = Array.from({ length: count }, (_, index) => index);
  return indices.filter((index) => index % step === Math.floor((step - 1) / 2));
}
