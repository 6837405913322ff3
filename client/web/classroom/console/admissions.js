// Those who are outside: newcomers who wait for the host's nod, and the removed.

import { KeyedList } from "../../race/keyed-list.js";
import { announce } from "../../shell/announce.js";
import { setAction, settleGuard } from "../../shell/click-guards.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { sendCommand } from "./command.js";

/** @import { Room } from "../../room/room.js" */

const markup = template(`
  <div class="stack classroom-admissions">
    <section class="card stack classroom-newcomers" data-part="card">
      <div>
        <h2 data-t="classroom.newcomers"></h2>
        <p data-t="classroom.newcomers.help"></p>
      </div>
      <ul class="stack" data-part="newcomers"></ul>
    </section>
    <ul class="row" data-part="removed"></ul>
  </div>`);
const newcomerMarkup = template(`
  <li class="row">
    <bdi data-part="name" translate="no"></bdi>
    <span class="row">
      <button type="button" class="primary" data-part="admit" data-icon="check"
        data-t="classroom.admit"></button>
      <button type="button" data-part="refuse" data-icon="close" data-t="classroom.refuse"></button>
    </span>
  </li>`);
const removedMarkup = template(`
  <li><button type="button" data-part="readmit" data-icon="again"><span data-part="label"></span></button></li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function admissions(room, signal) {
  const { root, part } = markup();
  const newcomerRows = new KeyedList(part("newcomers"), newcomerMarkup);
  const removedRows = new KeyedList(part("removed"), removedMarkup);
  const newcomersSettled = settleGuard(draw, signal);
  const removedSettled = settleGuard(draw, signal);
  const sending = (/** @type {"readmit" | "remove"} */ type, /** @type {string} */ id) => () =>
    sendCommand(room, { type, id });

  function draw() {
    const newcomers = listed(room, "waiting");
    const removed = listed(room, "removed");
    if (part("card").hidden && newcomers.length) announce(t("classroom.newcomers"));
    part("card").hidden = newcomers.length === 0;
    part("removed").hidden = removed.length === 0;
    root.hidden = newcomers.length + removed.length === 0;

    // With the names, since one can be swapped for a rude one just as it is let in.
    const mayAdmit = newcomersSettled(...newcomers.map(({ id, name }) => `${id} ${name}`));
    newcomerRows.show(newcomers, ({ part }, { id, name }) => {
      part("name").textContent = name;
      part("admit").setAttribute("aria-label", t("classroom.admit.name", { name }));
      part("refuse").setAttribute("aria-label", t("classroom.refuse.name", { name }));
      setAction(part("admit"), mayAdmit && sending("readmit", id));
      setAction(part("refuse"), mayAdmit && sending("remove", id));
    });
    const above = String(newcomers.length);
    const mayReadmit = removedSettled(above, ...removed.map(({ id, name }) => `${id} ${name}`));
    removedRows.show(removed, ({ part }, { id, name }) => {
      part("label").textContent = t("classroom.readmit", { name });
      setAction(part("readmit"), mayReadmit && sending("readmit", id));
    });
  }

  room.watch(["console"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {"waiting" | "removed"} group
 */
function listed(room, group) {
  const state = room.latest.console;
  return Object.entries(state?.[group] ?? {})
    .filter(([id]) => !state?.protected.includes(id))
    .map(([id, name]) => ({ id, name }));
}
