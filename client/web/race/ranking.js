// Who is ahead in a round, which of them are shown, and when they change places on screen.

/**
 * @import { Standing } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const LEADERS = 5;
const CROWD = 8;
const REST_MS = 2500; // between a crowd's changes of order, unless someone finishes

/** What is assumed of someone whom a big room does not list. */
export const STRANGER = {
  rank: 0,
  score: 0,
  built: 0,
  team: null,
  online: true,
  bot: false,
  character: null,
  handicap: 0,
  ghost: false,
};

/**
 * Whether this screen must not show who trails. The console always does, and so does a final.
 * @param {Room} room
 */
export function isDiscreet(room) {
  if (room.finalists.length) return false;
  return Boolean(room.settings.leaders_only) && room.latest.welcome?.role !== "host";
}

/**
 * How many of a field may be recognised on a discreet screen: the front half, and never so many
 * that the last could be told by who is missing.
 * @param {number} size
 */
export function frontOf(size) {
  return Math.max(1, Math.min(Math.ceil(size / 2), size - 2));
}

/**
 * The head of a ranking, and the viewer. On a discreet screen, only a few who are well ahead.
 * @template {{ id: string, score: number, progress?: number }} Entry
 * @param {Room} room
 * @param {Entry[]} ranking by progress if its entries have that, and else by score
 * @param {number} [limit]
 */
export function shownLeaders(room, ranking, limit = Number.POSITIVE_INFINITY) {
  if (!isDiscreet(room)) return ranking.filter(({ id }, index) => index < limit || id === room.id);
  const measure = (/** @type {Entry} */ own) => own.progress ?? own.score;
  // The ranking may be a part of the field, or in an order that is a moment old.
  const field = ranking[0]?.progress === undefined ? ranking.map(measure) : bars(room);
  const front = frontOf(fieldSize(room, field.length));
  const least = Math.max(1, field.sort((a, b) => b - a)[front - 1] ?? 0);
  const leaders = ranking.filter((own) => measure(own) >= least);
  const named = new Set(leaders.slice(0, Math.min(LEADERS, front, limit)));
  return ranking.filter((own) => named.has(own) || own.id === room.id);
}

/**
 * @param {Room} room
 * @param {number} listed which in a big room is only its leaders
 */
export function fieldSize(room, listed) {
  const { seated = 0, players = [] } = room.latest.room ?? {};
  return seated > players.length ? seated : listed;
}

/** @param {Room} room */
function bars(room) {
  return runners(room).map(({ progress }) => progress);
}

/**
 * Everyone with a bar: those who have finished in their order, and then the furthest first.
 * @param {Room} room
 * @returns {(Standing & { progress: number })[]}
 */
export function runners(room) {
  const known = new Map(room.players.map((player) => [player.id, player]));
  const tick = room.latest.tick;
  const ids = tick?.names ? Object.keys(tick.progress) : [...known.keys()];
  const home = [...new Set([room.latest.winner?.id, ...room.finishers])];
  const place = (/** @type {string} */ id) => (home.includes(id) ? home.indexOf(id) : home.length);
  return ids
    .filter((id) => room.plays(id))
    .map((id) => ({
      ...(known.get(id) ?? {
        ...STRANGER,
        id,
        name: room.nameOf(id),
        character: tick?.characters?.[id] ?? null,
      }),
      progress: room.progress[id] ?? 0,
    }))
    .sort((a, b) => place(a.id) - place(b.id) || b.progress - a.progress);
}

/**
 * Draws the runners now and on each change. In a crowd that overtakes at every tick no name can be
 * read, and overtaking costs a slow device more than a frame, which a drag cannot spare. So
 * while a pointer holds something, they keep their order and `root` has the class "race-dragging",
 * under which bars step instead of gliding.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {HTMLElement} root
 * @param {(ranking: ReturnType<typeof runners>) => void} draw
 */
export function watchRunners(room, signal, root, draw) {
  /** @type {Map<string, number>} */
  let places = new Map();
  let finishers = 0;
  let sortedAt = -Infinity;
  let resting = 0;

  /** @type {(a: { id: string }, b: { id: string }) => number} */
  const asBefore = (a, b) => (places.get(a.id) ?? places.size) - (places.get(b.id) ?? places.size);

  function update() {
    clearTimeout(resting);
    if (signal.aborted) return;
    const ranking = runners(room);
    const rests = ranking.length > CROWD && finishers === room.finishers.size;
    const wait = rests ? sortedAt + REST_MS - performance.now() : 0;
    if (wait > 0) resting = setTimeout(update, wait);
    if (wait > 0 || root.classList.contains("race-dragging")) {
      ranking.sort(asBefore);
    } else {
      ranking.sort((a, b) => b.progress - a.progress || (a.progress < 100 ? asBefore(a, b) : 0));
      places = new Map(ranking.map(({ id }, index) => [id, index]));
      finishers = room.finishers.size;
      sortedAt = performance.now();
    }
    draw(ranking);
  }

  function release() {
    root.classList.remove("race-dragging");
    update();
  }

  addEventListener("gotpointercapture", () => root.classList.add("race-dragging"), { signal });
  addEventListener("lostpointercapture", release, { signal });
  room.watch(["room", "phase", "tick", "winner", "leader"], update, signal);
}
