import { confirmAction, openDialog } from "../../shell/dialogs.js";
import { isUnderWay } from "../class-status.js";

/** @import { Room } from "../../room/room.js" */

/**
 * Opens a dialog whose content follows the room until it closes. It goes when the console does.
 * @param {string} title
 * @param {AbortSignal} signal the console's
 * @param {(open: AbortSignal, close: () => void, dialog: HTMLElement) => HTMLElement} build
 */
export function liveDialog(title, signal, build) {
  const open = new AbortController();
  const dialog = openDialog(title);
  const close = () => dialog.close();
  dialog.classList.add("console-dialog");
  dialog.addEventListener("close", () => open.abort());
  signal.addEventListener("abort", close, { signal: open.signal });
  dialog.append(build(open.signal, close, dialog));
}

/**
 * A question about the match under way. It goes when that ends, lest its answer reach the next.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {{ title: string, text: string, action: string }} wording
 */
export async function confirmInMatch(room, signal, wording) {
  const asking = new AbortController();
  const match = room.latest.phase?.match;
  const withdraw = () => asking.abort();
  const goesOn = () => isUnderWay(room) && room.latest.phase?.match === match;
  signal.addEventListener("abort", withdraw, { signal: asking.signal });
  room.on("phase", () => goesOn() || withdraw(), asking.signal);
  return confirmAction({ ...wording, signal: asking.signal }).finally(withdraw);
}
