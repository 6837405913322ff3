// The room to offer on the home page, for someone who has left it by mistake.

import { lookUpRoom, savedRooms } from "./saved-rooms.js";

const RECENT_MS = 3 * 3600 * 1000;

/** @returns {Promise<string | null>} the code of the last room visited, if it is still open */
export async function recentRoom() {
  const [last] = [...savedRooms()]
    .filter(([, { seen = 0 }]) => seen > Date.now() - RECENT_MS)
    .sort(([, a], [, b]) => (b.seen ?? 0) - (a.seen ?? 0));
  if (!last) return null;
  const room = await lookUpRoom(last[0]).catch(() => null);
  return room && !room.rules.alone ? room.code : null;
}
