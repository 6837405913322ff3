// From a point on the player's board to one on a board that is laid out otherwise.

/** @typedef {{ from: number[], to: number[] }} Pin A place that both boards have. */

const SOFTNESS = 40; // board units; any sharper, and a path would jerk as it passes a pin

/**
 * Stretches the board over the other like a rubber sheet, so that a path keeps its shape, and
 * starts and ends beside the same words.
 * @param {number[]} scale across and down
 * @param {Pin[]} pins
 * @returns {(point: number[]) => number[]}
 */
export function warp(scale, pins) {
  return (point) => {
    const pulls = pins.map(({ from }) => {
      const distance = Math.hypot(point[0] - from[0], point[1] - from[1]);
      return 1 / (distance ** 2 + SOFTNESS ** 2) ** 1.5;
    });
    const total = pulls.reduce((sum, pull) => sum + pull, 0);
    return point.map((own, axis) =>
      pins.reduce(
        (sum, { from, to }, index) =>
          sum + (pulls[index] / total) * (to[axis] - from[axis] * scale[axis]),
        own * scale[axis],
      ),
    );
  };
}
