// Filling the room with bots, and taking them out again.

import { template } from "../../shell/template.js";
import { sendCommand } from "./command.js";

/**
 * @import { BotStrength } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`
  <form class="stack">
    <p class="muted" data-t="classroom.bots.help"></p>
    <div class="row console-inline">
      <label class="field">
        <span data-t="classroom.bots.count"></span>
        <input type="number" data-part="count" min="1" max="50" value="5" required>
      </label>
      <label class="field">
        <span data-t="classroom.bots.strength"></span>
        <select data-part="strength">
          <option value="easy" data-t="classroom.bots.easy"></option>
          <option value="medium" data-t="classroom.bots.medium" selected></option>
          <option value="hard" data-t="classroom.bots.hard"></option>
        </select>
      </label>
    </div>
    <div class="row spread">
      <button class="primary" data-icon="plus" data-t="classroom.bots.add"></button>
      <button type="button" class="danger" data-part="remove" data-icon="trash"
        data-t="classroom.bots.remove"></button>
    </div>
  </form>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {() => void} close
 */
export function botForm(room, signal, close) {
  const { root, part } = markup();
  root.onsubmit = (event) => {
    event.preventDefault();
    const count = part("count", HTMLInputElement).valueAsNumber;
    const strength = /** @type {BotStrength} */ (part("strength", HTMLSelectElement).value);
    if (sendCommand(room, { type: "add_bots", count, strength })) close();
  };
  const bots = () => room.players.filter(({ bot }) => bot);
  part("remove").onclick = () => {
    if (bots().every(({ id }) => sendCommand(room, { type: "remove", id }))) close();
  };
  room.watch(["room"], () => part("remove").toggleAttribute("hidden", !bots().length), signal);
  return root;
}
