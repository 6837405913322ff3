import { t } from "../shell/i18n.js";
import { remember } from "../shell/storage.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <label class="check"><input type="checkbox" data-part="box"><span data-part="label"></span></label>`);

/**
 * For a player who hosts. It takes effect at once.
 * @param {Room} room
 * @param {"untimed" | "help"} name
 * @param {AbortSignal} signal
 */
export function settingSwitch(room, name, signal) {
  const { root, part } = markup();
  const box = part("box", HTMLInputElement);
  part("label").textContent = t(`player.setting.${name}`);

  function draw() {
    root.hidden = !room.hosts;
    box.checked = room.settings[name];
  }

  box.onchange = () => {
    if (!room.send({ type: "configure", [name]: box.checked })) draw();
    else if (name === "untimed") remember("untimed", box.checked); // for the next practice
  };
  room.watch(["room", "seat"], draw, signal);
  return root;
}
