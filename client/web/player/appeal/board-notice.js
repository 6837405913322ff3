// Over the foot of the board: that its order is not a known one, and the way to ask about it.
// The server changes it only once the board has come to rest, so it never flickers.

import { setAction, settleGuard } from "../../shell/click-guards.js";
import { t } from "../../shell/i18n.js";
import { setPuzzleText, template } from "../../shell/template.js";
import { ask, askLabel, idOf, stateLine } from "./rulings.js";

/** @import { Room } from "../../room/room.js" */

const markup = template(`
  <div class="player-unknown">
    <p role="status"><b data-part="says"></b> <span data-part="order"></span></p>
    <button type="button" class="compact" data-part="ask"></button>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function boardNotice(room, signal) {
  const { root, part } = markup();
  const settled = settleGuard(draw, signal);
  part("ask").textContent = askLabel(room);

  function draw() {
    const { unknown, offers = [], asked = [] } = room.latest.appeals ?? {};
    const isOrder = room.latest.round?.mode === "sentence";
    const offer = unknown && offers.find((own) => idOf(own) === idOf(unknown));
    const sent = unknown && asked.find((own) => idOf(own) === idOf(unknown));
    const ready = settled(unknown ? idOf(unknown) : "");
    // A wrong form has been marked already, so there is nothing to say unless it can be appealed.
    root.hidden = !unknown || !(isOrder || offer || sent) || Boolean(room.latest.done);
    if (!unknown) return;
    const says = sent ? stateLine(room, sent.state) : isOrder ? t("player.appeal.unknown") : "";
    if (part("says").textContent !== says) part("says").textContent = says;
    if (part("order").textContent !== unknown.written) {
      setPuzzleText(part("order"), unknown.written, room.settings.language);
    }
    part("ask").hidden = !offer;
    setAction(part("ask"), ready && offer ? () => ask(room, offer) : null);
  }

  // A tap here must not close the keyboard of someone who is typing.
  part("ask").onmousedown = (event) => event.preventDefault();
  room.watch(["appeals", "done", "round"], draw, signal);
  return root;
}
