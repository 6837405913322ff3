import { loadMode } from "../modes/registry.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <section class="stack">
    <h2 data-part="title"></h2>
    <div data-part="rules"></div>
  </section>`);

/**
 * How to play the round at hand, or the one that comes next.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function howTo(room, signal) {
  const { root, part } = markup();
  let shown = "";

  async function draw() {
    const name = room.latest.phase?.mode;
    root.hidden = !name;
    if (!name || name === shown) return;
    shown = name;
    part("title").textContent = t(`mode.${name}`);
    const mode = await loadMode(name);
    if (name === shown) part("rules").replaceChildren(mode.howTo());
  }

  room.watch(["phase"], draw, signal);
  return root;
}
