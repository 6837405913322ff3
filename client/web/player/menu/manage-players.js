// Who is playing, with what a friend who hosts can do about it.

import { roster } from "../../race/roster.js";
import { confirmAction } from "../../shell/dialogs.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/**
 * @import { BotStrength, Standing } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`
  <div class="stack">
    <div class="stack" data-part="hosting">
      <div class="row" data-part="removed"></div>
      <div class="row">
        <button type="button" data-part="addBot" data-icon="plus" data-t="player.addBot"></button>
        <select data-part="strength" data-t-label="player.botStrength">
          <option value="easy" data-t="player.bot.easy"></option>
          <option value="medium" data-t="player.bot.medium" selected></option>
          <option value="hard" data-t="player.bot.hard"></option>
        </select>
      </div>
      <label class="check">
        <input type="checkbox" data-part="filter"><span data-t="player.nameFilter"></span>
      </label>
    </div>
  </div>`);
const removeMarkup = template(
  `<button type="button" class="quiet square" data-icon="close"></button>`,
);
const readmitMarkup = template(`<button type="button" class="quiet" data-icon="again"></button>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function managePlayers(room, signal) {
  const { root, part } = markup();
  const filter = part("filter", HTMLInputElement);
  root.prepend(roster(room, signal, (player) => removeButton(room, player, signal)));
  part("addBot").onclick = () => {
    const strength = /** @type {BotStrength} */ (part("strength", HTMLSelectElement).value);
    room.send({ type: "add_bots", strength });
  };
  filter.onchange = () => room.send({ type: "configure", name_filter: filter.checked });

  function draw() {
    part("hosting").hidden = !room.hosts;
    filter.checked = room.settings.name_filter;
    const removed = Object.entries(room.latest.console?.removed ?? {});
    const buttons = removed
      .filter(([id]) => hasSayOver(room, id))
      .map(([id, name]) => {
        const { root: button } = readmitMarkup();
        button.append(t("player.readmit", { name }));
        button.onclick = () => room.send({ type: "readmit", id });
        return button;
      });
    part("removed").hidden = buttons.length === 0;
    part("removed").replaceChildren(...buttons);
  }

  room.watch(["room", "seat", "console"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {Standing} player
 * @param {AbortSignal} signal
 */
function removeButton(room, { id, name, bot }, signal) {
  if (!hasSayOver(room, id)) return [];
  const { root } = removeMarkup();
  root.setAttribute("aria-label", t("player.remove", { name }));
  root.onclick = async () => {
    const wording = {
      title: t("player.remove.sure", { name }),
      action: t("player.remove", { name }),
      signal,
    };
    if (bot || (await confirmAction(wording))) room.send({ type: "remove", id });
  };
  return [root];
}

/**
 * @param {Room} room
 * @param {string} id
 */
function hasSayOver(room, id) {
  return room.hosts && id !== room.id && !room.latest.console?.protected.includes(id);
}
