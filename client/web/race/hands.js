// Asks the server for the hands on this screen, and for no others.

/** @import { Room } from "../room/room.js" */

const MOST = 4;

/** @type {WeakMap<Room, { wishes: Map<AbortSignal, string[]>, sent: string, socket?: object }>} */
const followers = new WeakMap();

/**
 * A socket has one `follow`, so the pieces of a screen share it, the latest piece first.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @returns {(ids: string[]) => void} says whom this piece wants now
 */
export function followHands(room, signal) {
  const shared = followers.get(room) ?? { wishes: new Map(), sent: "", socket: undefined };
  followers.set(room, shared);

  function ask() {
    if (shared.socket !== room.latest.welcome) shared.sent = ""; // a follow ends with its socket
    shared.socket = room.latest.welcome;
    const wished = [...shared.wishes.values()].reverse().flat();
    const [id = "", ...also] = [...new Set(wished)].slice(0, MOST);
    const asking = [id, ...also].sort().join();
    if (asking !== shared.sent && room.send({ type: "follow", id, also })) shared.sent = asking;
  }

  signal.addEventListener("abort", () => shared.wishes.delete(signal) && ask());
  return (ids) => {
    if (signal.aborted) return;
    shared.wishes.set(signal, room.latest.phase?.phase === "playing" ? ids : []);
    ask();
  };
}
