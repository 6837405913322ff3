import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`<button type="button" class="compact quiet"></button>`);

/**
 * Lets a player who cannot listen have the translation, and change back.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function promptSwitch(room, signal) {
  const { root } = markup();
  const reads = () => room.latest.seat?.reads;
  root.onclick = () => room.send({ type: "prompt", prompt: reads() ? "listen" : "translate" });
  const draw = () => root.replaceChildren(t(reads() ? "listening.listen" : "listening.read"));
  room.watch(["seat"], draw, signal);
  return root;
}
