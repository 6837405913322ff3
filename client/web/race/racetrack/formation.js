// Where runners stand. They change lanes to get past each other, and queue up where it is crowded.

/**
 * @typedef {{ width: number, height: number, em: number }} Box In pixels.
 *
 * @typedef {object} Course In pixels from the near end; a runner stands where its nose is.
 * @property {number} lanes
 * @property {number} lane the height of one
 * @property {number} headroom above the first
 * @property {number} size of a runner
 * @property {number} start
 * @property {number} finish
 * @property {number} end
 *
 * @typedef {{ progress: number, lane?: number, banner?: number, pinned?: boolean }} Starter
 *   With the lane that it is in, or is pinned to, and the length of its name if it wears one.
 * @typedef {{ x: number, lane: number }} Spot
 */

// Shares of a runner's size
const SPACING = 0.85;
const STAGGER = 0.62; // between those in neighbouring lanes, where one would hide the other
const WORTH_A_LANE_CHANGE = 0.3;
const LONGEST_QUEUE = 2;

const MOST_LANES = 8;
const LANE_EMS = 1.9;

/**
 * @param {number} count of runners
 * @param {Box} box
 * @returns {Course}
 */
export function course(count, { width, height, em }) {
  const lanes = Math.max(1, Math.min(count, MOST_LANES, Math.floor(height / (LANE_EMS * em))));
  const roomy = 0.72 * Math.sqrt((width * height) / Math.max(1, count));
  const size = Math.min((1.4 * height) / (lanes + 0.5), height * 0.6, width / 7.5, roomy);
  const abreast = Math.ceil(count / lanes);
  const pen = size * (1.2 + 0.6 * (abreast - 1));
  const headroom = Math.max(0, size - (0.85 * height) / lanes);
  return {
    lanes,
    lane: (height - headroom) / lanes,
    headroom,
    size,
    start: Math.min(pen, width * 0.17),
    finish: width - Math.min(pen, width * 0.22),
    end: width - 0.1 * size,
  };
}

/**
 * Nobody stands ahead of someone who is further, nor past the line before they have finished.
 * @param {Starter[]} starters the furthest first
 * @param {Course} course
 * @returns {Spot[]}
 */
export function formation(starters, course) {
  const { lanes, size } = course;
  const nextFree = Array(lanes).fill(Number.POSITIVE_INFINITY);
  const bannered = new Set();
  const stagger = size > course.lane ? STAGGER * size : 0;
  const steps = [...new Set(starters.map(({ progress }) => progress))];

  return steps.flatMap((progress, step) => {
    const front = along(progress, course);
    const queues = nextFree.map((free) => Math.max(0, front - free));
    const level = starters.filter((starter) => starter.progress === progress);
    const queued = level.map((starter) => {
      const lane = starter.pinned ? (starter.lane ?? 0) : bestLane(starter, queues, bannered, size);
      const behind = queues[lane];
      queues[lane] += SPACING * size + (starter.banner ?? 0);
      for (const beside of [lane - 1, lane + 1].filter((other) => other in queues)) {
        queues[beside] = Math.max(queues[beside], behind + stagger);
      }
      if (starter.banner !== undefined) bannered.add(lane);
      return { lane, behind, banner: starter.banner ?? 0 };
    });

    const depth = front - rearmost(progress, steps[step + 1], course);
    const squeeze = Math.min(1, depth / Math.max(1, ...queued.map(({ behind }) => behind)));
    return queued.map(({ lane, behind, banner }) => {
      const x = front - behind * squeeze;
      nextFree[lane] = Math.min(nextFree[lane], x - SPACING * size - banner);
      return { x, lane };
    });
  });
}

/**
 * @param {number} progress
 * @param {Pick<Course, "start" | "finish" | "end">} course
 */
export function along(progress, { start, finish, end }) {
  return progress === 100 ? end : start + ((finish - start) * progress) / 100;
}

/**
 * How far back those at one step may queue.
 * @param {number} progress
 * @param {number | undefined} next the progress of those behind them
 * @param {Course} course
 */
function rearmost(progress, next, course) {
  if (progress === 100) return Math.min(course.end, course.finish + course.size);
  if (progress === 0) return Math.min(course.start, course.size);
  const front = along(progress, course);
  const gap = front - along(next ?? 0, course);
  return front - Math.min(0.9 * gap, LONGEST_QUEUE * course.size);
}

/**
 * The one with the shortest queue, unless its own is nearly as good. No two names share a lane.
 * @param {Starter} starter
 * @param {number[]} queues
 * @param {Set<number>} bannered
 * @param {number} size
 */
function bestLane({ lane: own, banner }, queues, bannered, size) {
  const costs = queues.map((queue, lane) => {
    if (banner !== undefined && bannered.has(lane)) return Number.MAX_VALUE;
    const swerve = Math.abs(lane - (own ?? 0));
    return queue + swerve + (own === undefined || swerve === 0 ? 0 : WORTH_A_LANE_CHANGE * size);
  });
  return costs.indexOf(Math.min(...costs));
}
