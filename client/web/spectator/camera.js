// Picks the two players who are worth watching, and stays with them for a while.

const SHOT_MS = 8000; // the least between two cuts, unless one of the two is out of the race
const LINGER_MS = 2000; // on a finish
const MARGIN = 12; // by which another contest must be better, in points of the bar
const WEIGHT_OF_THE_FRONT = 0.5;

/** @typedef {{ id: string, progress: number, online: boolean }} Racer */

export class Camera {
  /** @type {string[]} */
  #shot = [];
  #cutAt = 0;
  /** @type {number | null} */
  #endedAt = null;

  /**
   * @param {Racer[]} ranking the furthest first
   * @param {number} now in ms
   * @returns {string[]} ids
   */
  aim(ranking, now) {
    const best = closestContest(ranking);
    const current = ranking.filter(({ id }) => this.#shot.includes(id));
    const isOver = !current.every(isRacing);
    this.#endedAt = isOver ? (this.#endedAt ?? now) : null;
    const outdone = now - this.#cutAt >= SHOT_MS && interest(best) > interest(current) + MARGIN;
    const lingered = this.#endedAt !== null && now - this.#endedAt >= LINGER_MS;
    // Before anyone has moved, the pair was only a guess.
    const guessed = current.every(({ progress }) => progress === 0) && best[0]?.progress > 0;
    if (current.length < best.length || outdone || lingered || guessed) this.#cut(best, now);
    return this.#shot;
  }

  /**
   * @param {Racer[]} pair
   * @param {number} now
   */
  #cut(pair, now) {
    const ids = pair.map(({ id }) => id);
    if (ids.every((id) => this.#shot.includes(id))) return;
    this.#shot = ids;
    this.#cutAt = now;
    this.#endedAt = null;
  }
}

/** @param {Racer} racer */
function isRacing({ progress, online }) {
  return online && progress < 100;
}

/**
 * With fewer than two still racing, it fills up with those who finished last.
 * @param {Racer[]} ranking
 */
function closestContest(ranking) {
  const racing = ranking.filter(isRacing);
  if (racing.length < 2) {
    const finished = ranking.filter(({ progress }) => progress === 100).reverse();
    return [...new Set([...racing, ...finished, ...ranking])].slice(0, 2);
  }
  const pairs = racing.slice(1).map((second, index) => [racing[index], second]);
  return pairs.reduce((best, pair) => (interest(pair) > interest(best) ? pair : best));
}

/** @param {Racer[]} pair */
function interest([first, second = first]) {
  if (!first) return 0;
  const gap = Math.abs(first.progress - second.progress);
  const front = Math.max(first.progress, second.progress);
  return front === 0 ? -100 : WEIGHT_OF_THE_FRONT * front - gap;
}
