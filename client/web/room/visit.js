// Shows a view of a room for as long as the connection allows, and otherwise says why not.

import { toast } from "../shell/announce.js";
import { explain } from "../shell/i18n.js";
import { orFailure } from "../shell/notice.js";
import { template } from "../shell/template.js";
import { forgetSeat, updateTicket } from "./tickets.js";
import { troubleScreen } from "./trouble.js";

/**
 * @import { Status } from "./connection.js"
 * @import { Room } from "./room.js"
 *
 * @typedef {(room: Room, signal: AbortSignal) => Node | Promise<Node>} View
 */

/** Errors that need no toast: harmless, or followed by a screen of their own. */
const UNTOASTED = ["stale", "paused", "removed", "replaced", "room_closed", "unknown_token"];
/** Refusals that a player can mend at the door. */
const MENDABLE = ["rude_name", "unknown_token"];

const markup = template(`
  <div>
    <div role="status">
      <p class="room-reconnecting" data-part="reconnecting" hidden>
        <span class="spinner"></span><span data-t="room.reconnecting"></span>
      </p>
    </div>
    <div data-part="screen"></div>
  </div>`);

/**
 * @param {Room} room
 * @param {View} view
 * @param {((problem: string) => void) | null} backToDoor
 * @param {AbortSignal} signal
 */
export function visit(room, view, backToDoor, signal) {
  const { root, part } = markup();
  /** @type {AbortController | undefined} Set while the view is on screen. */
  let viewing;

  async function showView() {
    if (viewing) return;
    viewing = new AbortController();
    const ended = viewing.signal;
    const content = await orFailure(() => view(room, ended));
    if (!ended.aborted) part("screen").replaceChildren(content);
  }

  /** @param {Status} status */
  function showStatus(status) {
    const { state, refusal } = status;
    const interrupted = viewing !== undefined && state === "reconnecting";
    part("reconnecting").hidden = !interrupted;
    if (state === "open" || interrupted) return;

    viewing?.abort();
    viewing = undefined;
    if (backToDoor && refusal && MENDABLE.includes(refusal.code)) {
      forgetSeat(room.code);
      backToDoor(explain(refusal));
    } else {
      part("screen").replaceChildren(troubleScreen(room.code, status));
    }
  }

  room.on("status", showStatus, signal);
  room.on("phase", showView, signal); // the last of the events that every view relies on
  room.on(
    "welcome",
    ({ role, token }) => role === "player" && updateTicket(room.code, { seat: token }),
    signal,
  );
  room.on(
    "error",
    (error) => {
      const shown = [...UNTOASTED, ...room.handledErrors].includes(error.code);
      if (room.online && !shown) toast(explain(error), "bad");
    },
    signal,
  );
  signal.addEventListener("abort", () => viewing?.abort());
  showStatus({ state: "connecting" });
  return root;
}
