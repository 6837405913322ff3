// The appeals that wait for the teacher's ruling.

import { Keyed } from "../../race/keyed.js";
import { announce } from "../../shell/announce.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { claimWording } from "../appeal.js";
import { command } from "./command.js";

/** @import { Room } from "../../room/room.js" */

const markup = template(`
  <section class="card stack console-appeals">
    <div>
      <h2 data-t="classroom.appeals"></h2>
      <p data-t="classroom.appeals.help"></p>
    </div>
    <ul class="stack" data-part="list"></ul>
  </section>`);
const appealMarkup = template(`
  <li class="row">
    <span class="console-claim" data-part="claim"></span>
    <span class="badge" data-part="count"></span>
    <span class="row">
      <button type="button" class="primary" data-part="accept" data-icon="check"
        data-t="classroom.accept"></button>
      <button type="button" data-part="decline" data-icon="close" data-t="classroom.decline"></button>
    </span>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function appeals(room, signal) {
  const { root, part } = markup();
  const rows = new Keyed(part("list"), appealMarkup);

  function draw() {
    const open = room.latest.console?.appeals ?? [];
    const hadFocus = root.contains(document.activeElement);
    if (root.hidden && open.length) announce(t("classroom.appeals"));
    root.hidden = open.length === 0;
    const entries = open.map((appeal) => ({ ...appeal, id: `${appeal.item}\n${appeal.text}` }));
    rows.show(entries, (row, { item, text, count }) => {
      const rule = (/** @type {boolean} */ accept) =>
        command(room, { type: "rule", item, text, accept });
      row.part("claim").replaceChildren(claimWording(room, { item, text }));
      row.part("count").textContent = t("classroom.pupilCount", { count });
      row.part("accept").onclick = () => rule(true);
      row.part("decline").onclick = () => rule(false);
    });
    if (hadFocus && !root.contains(document.activeElement)) {
      const next = root.querySelector("button") ?? document.querySelector(".classroom-step");
      /** @type {HTMLElement | null} */ (next)?.focus();
    }
  }

  room.watch(["console", "reveal"], draw, signal);
  return root;
}
