// When runners change places. In a crowd that overtakes at every tick no name can be read, and
// overtaking costs a slow device more than a frame, which a drag under way cannot spare.

import { runners } from "./players.js";

/** @import { Room } from "../room/room.js" */

const CROWD = 8;
const REST_MS = 2500; // between a crowd's changes of order, unless someone finishes

/**
 * Draws the runners now and on each change. While a pointer holds something, they keep their order
 * and `root` has the class "steady", under which bars step instead of gliding.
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
    if (wait > 0 || root.classList.contains("steady")) {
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
    root.classList.remove("steady");
    update();
  }

  addEventListener("gotpointercapture", () => root.classList.add("steady"), { signal });
  addEventListener("lostpointercapture", release, { signal });
  room.watch(["room", "phase", "tick", "winner", "leader"], update, signal);
}
