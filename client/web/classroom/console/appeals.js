// This match's appeals. A row stays where it is once it is ruled on, and can then be undone.
// With the next round it folds away among the earlier rulings.

import { claimLabel } from "../../race/claim.js";
import { KeyedList } from "../../race/keyed-list.js";
import { announce } from "../../shell/announce.js";
import { setAction, settleGuard } from "../../shell/click-guards.js";
import { t } from "../../shell/i18n.js";
import { recall } from "../../shell/storage.js";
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
    <div data-part="head">
      <h2 data-t="classroom.appeals"></h2>
      <p data-t="classroom.appeals.help"></p>
    </div>
    <ul class="stack" data-part="list"></ul>
    <details data-part="earlier">
      <summary data-part="count"></summary>
      <ul class="stack" data-part="earlierList"></ul>
    </details>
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
  const newRow = () => ({ ...appealMarkup(), settled: settleGuard(draw, signal) });
  const rows = new KeyedList(part("list"), newRow);
  const earlierRows = new KeyedList(part("earlierList"), newRow);
  /** @type {Map<string, number>} The last round in which each was seen waiting. */
  const waitedIn = new Map();

  function draw() {
    const { appeals: open = [], rulings = [] } = room.latest.console ?? {};
    /** @type {(Appeal & { id: string })[]} */
    const all = [...rulings, ...open]
      .filter(({ round }) => round !== room.round || !keepsAnswersSecret(room))
      .map((own) => ({ ...own, id: `${own.item}\n${own.text}` }));
    for (const { id, accepted } of all) {
      if (accepted !== undefined) continue;
      if (!waitedIn.has(id)) announce(t("classroom.appeals"));
      waitedIn.set(id, room.round);
    }
    const current = all.filter(({ id, round }) => [round, waitedIn.get(id)].includes(room.round));
    const earlier = all.filter((own) => !current.includes(own));
    const hadFocus = root.contains(document.activeElement);
    root.hidden = all.length === 0;
    root.classList.toggle("ruled", open.length === 0);
    part("head").hidden = part("list").hidden = current.length === 0;
    part("earlier").hidden = earlier.length === 0;
    part("count").textContent = t("classroom.appeals.earlier", { count: earlier.length });
    rows.show(current, (row, appeal) => drawAppeal(room, row, appeal));
    earlierRows.show(earlier, (row, appeal) => drawAppeal(room, row, appeal));
    if (hadFocus && root.hidden) {
      /** @type {HTMLElement | null} */ (document.querySelector(".classroom-step"))?.focus();
    }
  }

  room.watch(["console", "reveal", "phase"], draw, signal);
  addEventListener("change", draw, { signal });
  return root;
}

/**
 * A teacher who hides the boards may be mirroring this screen. The status line still counts appeals.
 * @param {Room} room
 */
function keepsAnswersSecret(room) {
  return room.latest.phase?.phase === "playing" && !recall("showBoards", true);
}

/**
 * @param {Room} room
 * @param {ReturnType<typeof appealMarkup> & { settled: ReturnType<typeof settleGuard> }} row
 * @param {Appeal} appeal
 */
function drawAppeal(room, { root, part, settled }, { item, text, written, count, accepted }) {
  const waits = accepted === undefined;
  const verdict = waits ? "" : accepted ? "accepted" : "declined";
  const ready = settled(verdict);
  const hadFocus = root.contains(document.activeElement);
  const rule = (/** @type {boolean} */ accept) => () =>
    sendCommand(room, { type: "rule", item, text, accept });

  part("claim").replaceChildren(claimLabel(room, { item, written }));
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
