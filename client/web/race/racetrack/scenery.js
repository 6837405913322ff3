// What runners and wagons share: the lines on the ground, and how things move over it.

import { FORWARD } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { Box } from "./formation.js"
 *
 * @typedef {{ x: number, y: number }} Point
 * @typedef {(room: Room, signal: AbortSignal, ground: HTMLElement, box: Box) => void} Drawing
 */

const JOURNEY = { duration: 800, easing: "cubic-bezier(0.3, 0.3, 0.6, 1)" };
const TILTS = [0, 8, 0, -6, 0, 8, 0]; // degrees, at each footfall and between them

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {WeakMap<HTMLElement, { from: Point, to: Point, animation?: Animation }>} */
const journeys = new WeakMap();

const markup = template(`
  <div class="racetrack-course">
    <span class="racetrack-start"></span><span class="racetrack-finish"></span>
  </div>`);

/**
 * @param {HTMLElement} ground
 * @returns {HTMLElement} on which everything else stands
 */
export function layCourse(ground) {
  return ground.appendChild(markup().root);
}

/**
 * Sets variables in pixels. As each restyles every runner, only those that changed.
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
export function setLengths(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) {
    const value = `${length.toFixed(1)}px`;
    if (element.style.getPropertyValue(`--${name}`) !== value) {
      element.style.setProperty(`--${name}`, value);
    }
  }
}

/**
 * One animation takes it there, with its strides, and the compositor runs that by itself.
 * @param {HTMLElement} element
 * @param {Point} to its near top corner
 * @param {{ hop?: number, unseen?: boolean }} [gait] how high it bounds, or that it need not move
 */
export function moveTo(element, to, { hop = 0, unseen = false } = {}) {
  const last = journeys.get(element);
  if (last && Math.hypot(to.x - last.to.x, to.y - last.to.y) < 1) return;
  const done = last?.animation?.effect?.getComputedTiming().progress ?? 1;
  const from = last ? between(last.from, last.to, done) : to;
  last?.animation?.cancel();
  element.style.transform = pose(to, 0);
  const moves = last && !unseen && !reducedMotion.matches;
  const animation = moves ? element.animate(strides(from, to, hop), JOURNEY) : undefined;
  journeys.set(element, { from, to, animation });
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} hop
 */
function strides(from, to, hop) {
  const tilts = hop ? TILTS : [0, 0];
  return tilts.map((tilt, index) => {
    const { x, y } = between(from, to, index / (tilts.length - 1));
    return { transform: pose({ x, y: tilt ? y - hop : y }, tilt) };
  });
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * @param {Point} point
 * @param {number} tilt
 */
function pose({ x, y }, tilt) {
  return `translate(${Math.round(FORWARD * x)}px, ${Math.round(y)}px) rotate(${tilt}deg)`;
}

/**
 * Tells a screen reader how far someone is; without a name, that there is nobody to tell of.
 * @param {HTMLElement} element
 * @param {string | undefined} name
 * @param {number} progress
 */
export function describeProgress(element, name, progress) {
  const attributes = { role: "progressbar", "aria-label": name, "aria-valuenow": progress };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (name === undefined) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== String(value)) {
      element.setAttribute(attribute, String(value));
    }
  }
}
