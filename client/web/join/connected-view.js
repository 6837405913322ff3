// Shows a view of a room for as long as the connection allows, and otherwise says why not.

import { toast } from "../shell/announce.js";
import { explainError, t } from "../shell/i18n.js";
import { notice, orFailureNotice } from "../shell/notice.js";
import { template } from "../shell/template.js";
import { screenKeeper } from "../shell/wake-lock.js";

/**
 * @import { Status } from "../room/connection.js"
 * @import { Room } from "../room/room.js"
 *
 * @typedef {(room: Room, signal: AbortSignal) => Node | Promise<Node>} View
 */

/** Errors that need no toast: harmless, or followed by a screen of their own. */
const UNTOASTED = [
  "name_reset",
  "stale",
  "paused",
  "removed",
  "replaced",
  "room_closed",
  "unknown_token",
];

const markup = template(`
  <div>
    <div role="status">
      <p class="join-reconnecting" data-part="reconnecting" hidden>
        <span class="spinner"></span><span data-t="join.reconnecting"></span>
      </p>
    </div>
    <div data-part="screen"></div>
  </div>`);

/**
 * @param {Room} room
 * @param {View} view
 * @param {(status: Status) => Node | Promise<Node>} keptOut builds the screen for that
 * @param {AbortSignal} signal
 */
export function connectedView(room, view, keptOut, signal) {
  const { root, part } = markup();
  let showing = new AbortController();
  let viewing = false;
  const keepAwake = screenKeeper(signal);

  /** @param {(ended: AbortSignal) => Node | Promise<Node>} build */
  async function show(build) {
    showing.abort();
    showing = new AbortController();
    const ended = showing.signal;
    const content = await orFailureNotice(() => build(ended));
    if (!ended.aborted) part("screen").replaceChildren(content);
  }

  function showView() {
    if (!viewing) show((ended) => view(room, ended));
    viewing = true;
    keepAwake(room.latest.phase?.phase !== "finished");
  }

  /** @param {Status} status */
  function showStatus(status) {
    const { state, refusal } = status;
    const interrupted = viewing && state === "reconnecting";
    part("reconnecting").hidden = !interrupted;
    if (state === "open" || interrupted) return;

    viewing = false;
    keepAwake(false);
    const why = refusal ? explainError(refusal) : t("join.retrying");
    const text = state === "connecting" ? "" : why;
    if (state.endsWith("connecting"))
      show(() => notice({ title: t("join.connecting"), text, waiting: true }));
    else show(() => keptOut(status));
  }

  room.on("status", showStatus, signal);
  room.on("phase", showView, signal); // the last of the events that every view relies on
  room.on(
    "error",
    (error) => {
      const shown = [...UNTOASTED, ...room.handledErrors].includes(error.code);
      if (room.online && !shown) toast(explainError(error), "bad");
    },
    signal,
  );
  signal.addEventListener("abort", () => showing.abort());
  showStatus({ state: "connecting" });
  return root;
}
