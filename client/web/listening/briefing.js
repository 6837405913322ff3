// What a player is told before a round that is heard.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { canBeHeard } from "./heard-modes.js";
import { promptSwitch } from "./prompt-switch.js";
import { voiceCheck } from "./voice-check.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <div class="listening-briefing">
    <p class="listening-call" data-icon="sound"><span data-part="text"></span></p>
    <div class="listening-buttons" data-part="own"></div>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function briefing(room, signal) {
  const { root, part } = markup();
  // One who plays alone has no lobby, and sees this beside the round and its buttons.
  if (!room.rules.console && !room.rules.alone) {
    const check = voiceCheck(room.settings.language, "player", signal);
    part("own").append(check, promptSwitch(room, signal));
  }

  function draw() {
    const { phase, seat } = room.latest;
    const source = room.rules.console ? "class" : "device";
    root.hidden = !canBeHeard(phase?.mode);
    part("text").textContent = t(`listening.briefing.${seat?.reads ? "reads" : source}`);
  }

  room.watch(["phase", "seat"], draw, signal);
  return root;
}
