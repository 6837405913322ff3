// The whole race on one road, for where there is no room for lanes.

import { template } from "../shell/template.js";
import { Keyed } from "./keyed.js";
import { avatar, leading, paint, runners } from "./players.js";

/** @import { Room } from "../room/room.js" */

const GLIDING = 5; // the pack behind them steps instead, since every glide costs each frame

const markup = template(`
  <div class="race-track" role="progressbar" data-t-label="race.ownProgress">
    <span class="race-road"><span class="race-fill" data-part="fill"></span></span>
  </div>`);
const runnerMarkup = template(`<span class="race-runner"></span>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function track(room, signal) {
  const { root, part } = markup();
  const forward = document.dir === "rtl" ? -1 : 1;
  const children = new Keyed(root, (id) => {
    const runner = runnerMarkup();
    runner.root.append(avatar({ id, name: room.nameOf(id) }));
    runner.root.classList.toggle("own", id === room.id);
    return runner;
  });

  function draw() {
    const own = room.progress[room.id] ?? 0;
    root.ariaValueNow = String(own);
    part("fill").style.setProperty("--progress", String(own / 100));
    children.show(leading(room, runners(room)), ({ root: marker }, runner, index) => {
      marker.classList.toggle("leading", index < GLIDING);
      // Not through a variable, which would restyle every avatar at every tick.
      marker.style.translate = `${forward * runner.progress}%`;
      paint(/** @type {HTMLElement} */ (marker.firstElementChild), runner);
    });
  }

  room.watch(["room", "phase", "tick"], draw, signal);
  return root;
}
