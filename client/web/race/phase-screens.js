import { loadMode } from "../modes/registry.js";
import { clearToast } from "../shell/announce.js";
import { orFailureNotice } from "../shell/notice.js";

/**
 * @import { PhaseName } from "#protocol"
 * @import { Room } from "../room/room.js"
 *
 * @typedef {(room: Room, signal: AbortSignal) => HTMLElement | Promise<HTMLElement>} Screen
 */

const LINGER_MS = 800; // on the finished board, so that the last finisher sees it turn green

/**
 * Shows the screen for the room's phase, and builds it anew for each round and for the stage.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {Record<PhaseName, Screen>} screens
 */
export function phaseScreens(room, signal, screens) {
  const root = document.createElement("div");
  let showing = new AbortController();
  let shown = { phase: "", key: "" };
  let lingering = 0;

  /** @param {PhaseName} phase */
  async function swap(phase) {
    showing.abort();
    showing = new AbortController();
    const ended = showing.signal;
    const screen = await orFailureNotice(async () => {
      const mode = room.latest.phase?.mode;
      if (mode && (phase === "playing" || phase === "reveal")) await loadMode(mode);
      return ended.aborted ? root : screens[phase](room, ended);
    });
    if (ended.aborted) return;
    if (root.hasChildNodes()) clearToast(); // before the first screen, it is about joining
    root.replaceChildren(screen);
    scrollTo(0, 0);
    // Whatever had the focus is gone, and the heading tells a screen reader where we are.
    const heading = root.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
  }

  function follow() {
    const next = room.latest.phase;
    const key = `${next?.match} ${next?.round} ${next?.phase} ${room.showsBoards}`;
    if (!next || key === shown.key) return;
    const lingers = shown.phase === "playing" && next.phase === "reveal";
    shown = { phase: next.phase, key };
    clearTimeout(lingering);
    if (lingers) lingering = setTimeout(swap, LINGER_MS, next.phase);
    else swap(next.phase);
  }

  room.watch(["phase", "stage"], follow, signal);
  signal.addEventListener("abort", () => {
    clearTimeout(lingering);
    showing.abort();
  });
  return root;
}
