import { formatNumber, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { avatar } from "./players.js";

/** @import { Room } from "../room/room.js" */

const STEPS = 3;

const markup = template(`<ol class="race-podium" data-t-label="race.podium"></ol>`);
const stepMarkup = template(`
  <li>
    <bdi class="race-champion" data-part="name" translate="no"></bdi>
    <span class="race-step"><b data-part="rank"></b><span data-part="score"></span></span>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function podium(room, signal) {
  const { root } = markup();

  function draw() {
    const best = room.latest.finished?.standings.slice(0, STEPS) ?? [];
    const steps = best.map((player) => {
      const { root: step, part } = stepMarkup();
      step.dataset.rank = String(player.rank);
      step.prepend(avatar(player));
      part("name").textContent = player.name;
      part("rank").textContent = formatNumber(player.rank);
      part("score").textContent = t("race.points", { count: player.score });
      return step;
    });
    root.replaceChildren(...steps);
  }

  room.watch(["finished"], draw, signal);
  return root;
}
