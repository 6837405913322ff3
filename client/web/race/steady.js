// Overtaking and gliding cost a slow device more than a frame, which a drag under way cannot spare.

import { runners } from "./players.js";

/** @import { Room } from "../room/room.js" */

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

  function update() {
    const ranking = runners(room);
    if (root.classList.contains("steady")) {
      const place = (/** @type {string} */ id) => places.get(id) ?? places.size;
      ranking.sort((a, b) => place(a.id) - place(b.id));
    } else {
      places = new Map(ranking.map(({ id }, index) => [id, index]));
    }
    draw(ranking);
  }

  function release() {
    root.classList.remove("steady");
    update();
  }

  addEventListener("gotpointercapture", () => root.classList.add("steady"), { signal });
  addEventListener("lostpointercapture", release, { signal });
  room.watch(["room", "phase", "tick", "winner"], update, signal);
}
