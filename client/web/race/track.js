// The whole race on one road, for where there is no room for lanes.

import { FORWARD } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { KeyedList } from "./keyed-list.js";
import { showAvatar } from "./players.js";
import { shownLeaders, watchRunners } from "./ranking.js";

/** @import { Room } from "../room/room.js" */

// The rest are a dot wherever any of them stands: moving 35 avatars would cost a drag its frames.
const AVATARS = 6;

const markup = template(`
  <div class="race-track" role="progressbar" data-t-label="race.ownProgress">
    <span class="race-road"><span class="race-fill" data-part="fill"></span></span>
  </div>`);
const runnerMarkup = template(`<span class="race-runner"></span>`);
const packMarkup = template(`<span class="race-pack"></span>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function track(room, signal) {
  const { root, part } = markup();
  const pack = new KeyedList(root, packMarkup);
  const avatars = new KeyedList(root, (id) => {
    const runner = runnerMarkup();
    runner.root.classList.toggle("own", id === room.id);
    return runner;
  });

  watchRunners(room, signal, root, (everyone) => {
    const own = room.progress[room.id] ?? 0;
    root.setAttribute("aria-valuenow", String(own));
    part("fill").style.setProperty("--progress", String(own / 100));

    const shown = shownLeaders(room, everyone);
    const named = shownLeaders(room, shown, AVATARS);
    avatars.show(named, ({ root: marker }, runner) => {
      marker.style.transform = `translateX(${FORWARD * runner.progress}%)`;
      showAvatar(marker, runner);
    });
    const rest = shown.filter((runner) => !named.includes(runner));
    const spots = [...new Set(rest.map(({ progress }) => progress))].sort((a, b) => a - b);
    const dots = spots.map((progress, index) => ({ id: String(index), progress }));
    pack.show(dots, ({ root: dot }, { progress }) => {
      dot.style.transform = `translateX(${FORWARD * progress}%)`;
    });
  });
  return root;
}
