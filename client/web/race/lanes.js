// A lane for each player. Lanes slide past each other as players overtake.

import { FORWARD, formatNumber, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { KeyedList } from "./keyed-list.js";
import { setPlayerColour, showAvatar } from "./players.js";
import { STRANGER, shownLeaders, watchRunners } from "./ranking.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`<ol class="race-lanes" data-t-label="race.progress"></ol>`);
const laneMarkup = template(`
  <li class="race-lane">
    <span class="race-place" data-part="place"></span>
    <span class="race-player" data-part="player">
      <bdi class="race-name" data-part="name" translate="no"></bdi>
      <span class="badge" data-part="bot" data-t="race.bot"></span>
    </span>
    <span class="race-road" role="progressbar" data-part="bar">
      <span class="race-fill" data-part="fill"></span>
    </span>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {object} [options]
 * @param {number} [options.limit]
 * @param {number} [options.perColumn]
 * @param {(shown: { id: string }[]) => number | undefined} [options.packProgress]
 *   gives those who are not shown a lane to share
 * @param {(id: string) => string | undefined} [options.labelOf] in place of a name
 */
export function lanes(room, signal, options = {}) {
  const { limit, perColumn = Number.POSITIVE_INFINITY, packProgress } = options;
  const { root } = markup();
  const children = new KeyedList(root, laneMarkup);

  watchRunners(room, signal, root, (everyone) => {
    const shown = shownLeaders(room, everyone, limit);
    const progress = packProgress?.(shown);
    if (progress !== undefined)
      shown.push({ ...STRANGER, id: "pack", name: t("race.pack"), progress });
    const columns = Math.max(1, Math.ceil(shown.length / perColumn));
    const rows = Math.ceil(shown.length / columns);
    root.style.setProperty("--columns", String(columns));
    root.style.setProperty("--rows", String(rows));

    children.show(shown, ({ root: lane, part }, runner, index) => {
      setPlayerColour(lane, runner);
      // Not through variables, which would restyle all that the lane holds.
      const [column, row] = [Math.floor(index / rows), index % rows];
      lane.style.transform = `translate(${FORWARD * column * 100}%, ${row * 100}%)`;
      part("fill").style.setProperty("--progress", String(runner.progress / 100));
      lane.classList.toggle("own", runner.id === room.id);
      lane.classList.toggle("offline", !runner.online && !runner.bot);
      lane.classList.toggle("finished", runner.progress === 100);
      const place = room.byAccuracy ? 0 : everyone.indexOf(runner) + 1;
      write(part("place"), place ? formatNumber(place) : "");
      showAvatar(part("player"), runner);
      const name = options.labelOf?.(runner.id) ?? runner.name;
      write(part("name"), name);
      part("bot").hidden = !runner.bot;
      part("bar").setAttribute("aria-label", runner.id === room.id ? t("race.ownProgress") : name);
      part("bar").setAttribute("aria-valuenow", String(runner.progress));
    });
  });
  return root;
}

/**
 * Writing the same text again would have the lane laid out and painted at every tick.
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
