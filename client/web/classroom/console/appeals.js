// This reveal's appeals. A row stays where it is once it is ruled on, and can then be undone.

import { claimLabel } from "../../race/claim.js";
import { KeyedList } from "../../race/keyed-list.js";
import { announce } from "../../shell/announce.js";
import { setAction, settleGuard } from "../../shell/click-guards.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { sendCommand } from "./command.js";

/**
 * @import { OpenAppeal } from "#protocol"
 * @import { Room } from "../../room/room.js"
 *
 * @typedef {OpenAppeal & { accepted?: boolean }} Appeal
 */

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
    <span class="console-ruling">
      <button type="button" class="primary" data-part="accept" data-icon="check"
        data-t="classroom.accept"></button>
      <button type="button" data-part="decline" data-icon="close" data-t="classroom.decline"></button>
      <b role="status" tabindex="-1" data-part="verdict"></b>
      <button type="button" data-part="undo" data-icon="again" data-t="classroom.undo"></button>
    </span>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function appeals(room, signal) {
  const { root, part } = markup();
  const rows = new KeyedList(part("list"), () => ({
    ...appealMarkup(),
    settled: settleGuard(draw, signal),
  }));

  function draw() {
    const { appeals: open = [], rulings = [] } = room.latest.console ?? {};
    /** @type {Appeal[]} */
    const all = [...rulings, ...open];
    const hadFocus = root.contains(document.activeElement);
    if (root.hidden && open.length) announce(t("classroom.appeals"));
    root.hidden = all.length === 0;
    root.classList.toggle("ruled", open.length === 0);
    const entries = all.map((appeal) => ({ ...appeal, id: `${appeal.item}\n${appeal.text}` }));
    rows.show(entries, (row, appeal) => drawAppeal(room, row, appeal));
    if (hadFocus && root.hidden) {
      /** @type {HTMLElement | null} */ (document.querySelector(".classroom-step"))?.focus();
    }
  }

  room.watch(["console", "reveal"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {ReturnType<typeof appealMarkup> & { settled: ReturnType<typeof settleGuard> }} row
 * @param {Appeal} appeal
 */
function drawAppeal(room, { root, part, settled }, { item, text, count, accepted }) {
  const waits = accepted === undefined;
  const verdict = waits ? "" : accepted ? "accepted" : "declined";
  const ready = settled(verdict);
  const hadFocus = root.contains(document.activeElement);
  const rule = (/** @type {boolean} */ accept) => () =>
    sendCommand(room, { type: "rule", item, text, accept });

  part("claim").replaceChildren(claimLabel(room, { item, text }));
  part("count").textContent = t("classroom.pupilCount", { count });
  part("verdict").textContent = verdict && t(`classroom.${verdict}`);
  setAction(part("accept"), ready && rule(true));
  setAction(part("decline"), ready && rule(false));
  setAction(part("undo"), ready && (() => sendCommand(room, { type: "undo_ruling", item, text })));
  if (root.dataset.verdict === verdict) return;
  root.dataset.verdict = verdict;
  // Not on to another button, where a second Enter would undo this ruling or make the next.
  if (hadFocus) part("verdict").focus();
}
