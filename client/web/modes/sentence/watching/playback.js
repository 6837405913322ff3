// A hand arrives in pieces, five times a second. This plays them end to end, a little late.

/** @import { Hand } from "#protocol" */

const CUSHION_MS = 70; // for a piece that is late
const HURRY_BEYOND_MS = 200;
const MOST_BEHIND_MS = 600; // then all that waits is skipped, as after a stall or in a hidden tab
const USUAL_PIECE_MS = 200;
const LONGEST_PIECE_MS = 500;
const LONGEST_POINT_MS = 40;

export class Playback {
  /** @type {{ start: number, duration: number, play: (share: number) => void }[]} */
  #queue = [];
  #end = 0;

  /**
   * @param {number} now
   * @param {number} duration
   * @param {(share: number) => void} play called at each frame, and last of all with 1
   */
  add(now, duration, play) {
    if (this.#end - now > MOST_BEHIND_MS) this.advance(this.#end);
    else this.advance(now);
    if (this.#queue.length === 0 && duration === 0) {
      play(1);
      return;
    }
    const start = this.#queue.length ? this.#end : now + CUSHION_MS;
    const pace = start - now > HURRY_BEYOND_MS ? 0.5 : 1;
    this.#queue.push({ start, duration: duration * pace, play });
    this.#end = start + duration * pace;
  }

  /**
   * @param {number} now
   * @returns {boolean} whether there is more to come
   */
  advance(now) {
    while (this.#queue.length && this.#queue[0].start <= now) {
      const { start, duration, play } = this.#queue[0];
      const share = now >= start + duration ? 1 : (now - start) / duration;
      play(share);
      if (share < 1) break;
      this.#queue.shift();
    }
    return this.#queue.length > 0;
  }
}

/**
 * How long a piece took to draw. Points carry no times, so it goes by the wait for it.
 * @param {Hand} hand
 * @param {number} waited ms since the piece before
 */
export function durationOf({ path, held }, waited) {
  const isUsual = held && Math.abs(waited - USUAL_PIECE_MS) < USUAL_PIECE_MS / 2;
  if (isUsual) return USUAL_PIECE_MS;
  return Math.min(waited, path.length * LONGEST_POINT_MS, LONGEST_PIECE_MS);
}

/**
 * @param {number[][]} points taken at even times
 * @param {number} share from 0 to 1
 */
export function pointAlong(points, share) {
  const position = share * (points.length - 1);
  const index = Math.floor(position);
  const [from, to = from] = points.slice(index, index + 2);
  return from.map((start, axis) => start + (to[axis] - start) * (position - index));
}
