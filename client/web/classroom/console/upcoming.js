// The items still to come. They are answers, so they are not even fetched until asked for.

import { KeyedList } from "../../race/keyed-list.js";
import { setAction, settleGuard } from "../../shell/click-guards.js";
import { t } from "../../shell/i18n.js";
import { setPuzzleText, template } from "../../shell/template.js";
import { sendCommand } from "./command.js";

/** @import { Room } from "../../room/room.js" */

const markup = template(`
  <div class="stack">
    <p class="muted" data-part="note" tabindex="-1" data-t="classroom.upcoming.warning"></p>
    <button type="button" class="primary" data-part="show" data-icon="eye"
      data-t="classroom.upcoming.show"></button>
    <ol class="console-upcoming" data-part="list" hidden></ol>
  </div>`);
const itemMarkup = template(`
  <li>
    <span data-part="text"></span>
    <button type="button" data-part="skip" data-t="classroom.skip"></button>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function upcoming(room, signal) {
  const { root, part } = markup();
  const rows = new KeyedList(part("list"), itemMarkup);
  const preview = () => sendCommand(room, { type: "preview" });

  const settled = settleGuard(draw, signal);

  function draw() {
    const items = room.latest.upcoming?.items ?? [];
    const ready = settled(...items);
    const focused = document.activeElement;
    part("show").remove();
    part("list").hidden = items.length === 0;
    part("note").textContent = t(`classroom.upcoming.${items.length ? "help" : "none"}`);
    const entries = items.map((id) => ({ id }));
    rows.show(entries, (row, { id: item }) => {
      setPuzzleText(row.part("text"), item, room.settings.language);
      row.part("skip").setAttribute("aria-label", t("classroom.skipItem", { item }));
      setAction(row.part("skip"), ready && (() => sendCommand(room, { type: "skip", item })));
    });
    if (!focused?.isConnected) part("note").focus();
  }

  part("show").onclick = () => {
    if (!preview()) return;
    setAction(part("show"), null);
    room.on("upcoming", draw, signal);
    room.on("phase", preview, signal);
  };
  return root;
}
