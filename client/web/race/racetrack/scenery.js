// What runners and wagons share: the lines on the ground, and how things move over it.

import { FORWARD } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/**
 * @import { Room } from "../../room/room.js"
 * @import { Box } from "./formation.js"
 *
 * @typedef {(room: Room, signal: AbortSignal, ground: HTMLElement, box: Box) => void} Drawing
 */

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
 * By transform alone, so that the way there costs the main thread nothing.
 * @param {HTMLElement} element
 * @param {number} x of its near edge
 * @param {number} y of its top
 */
export function moveTo(element, x, y) {
  element.style.transform = `translate(${Math.round(FORWARD * x)}px, ${Math.round(y)}px)`;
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
