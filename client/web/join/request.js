// The `join` frame, and what its answer means for the tokens that this browser holds.

import { forgetName, forgetSeat, savedRoom, updateSavedRoom } from "../room/saved-rooms.js";
import { toast } from "../shell/announce.js";
import { browserLanguages, t } from "../shell/i18n.js";
import { learnerKey, newSecret, recall, remember } from "../shell/storage.js";

/**
 * @import { Join, Role } from "#protocol"
 * @import { Status } from "../room/connection.js"
 * @import { Room } from "../room/room.js"
 * @import { RoomInfo } from "../room/saved-rooms.js"
 */

/**
 * @param {RoomInfo} info
 * @param {Role} role
 * @returns {Join}
 */
export function joinRequest({ code, settings, rules }, role) {
  const { host, seat, name, board, trial, offered = newSecret() } = savedRoom(code);
  const tried = trial?.role === role ? trial : undefined;
  if (role !== "player") return { type: "join", role, token: tried?.token ?? host };
  const { learner = learnerKey() } = savedRoom(code);
  updateSavedRoom(code, { offered, learner });
  const hostChose = settings.hint !== null && (rules.console || host || !settings.hint);
  return {
    type: "join",
    role,
    name: name || recall("name", null),
    character: recall("character", null),
    hint: recall("hint", hostChose ? null : browserLanguages[0]),
    board: board ?? (innerHeight > innerWidth ? "tall" : "wide"),
    token: tried?.token ?? seat ?? host,
    learner,
    new_token: tried?.offered ?? offered,
  };
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function saveTokensOnWelcome(room, signal) {
  const { code } = room;
  room.on(
    "welcome",
    ({ role, token }) => {
      if (role === "spectator") return;
      const own = role === "host" ? { host: token } : { seat: token, offered: token };
      updateSavedRoom(code, { ...own, trial: undefined, left: false, seen: Date.now() });
    },
    signal,
  );
  room.on(
    "seat",
    ({ standing, may_rename }) => {
      // A class that keeps what it was dealt has no clashes at its next lesson.
      if (!recall("character", null)) remember("character", standing.character);
      const { name, renaming } = savedRoom(code);
      if (!renaming) return;
      updateSavedRoom(code, { renaming: false });
      if (!name || name === standing.name) return;
      if (may_rename) room.send({ type: "set_name", name });
      else toast(t("join.nameStays", { name: standing.name }));
    },
    signal,
  );
  room.on("error", (error) => error.code === "rude_name" && forgetName(code), signal);
}

/**
 * Drops whatever a join was turned away for, if another join could do without it.
 * @param {string} code
 * @param {Role} role
 * @param {Status} status
 * @returns {"trial" | "seat" | "name" | undefined} what was dropped
 */
export function dropRefused(code, role, { state, refusal }) {
  if (state !== "refused" && state !== "removed") return;
  const { trial, seat } = savedRoom(code);
  if (trial?.role === role) {
    updateSavedRoom(code, { trial: undefined });
    return "trial";
  }
  if (role !== "player") return;
  // The token stays, or a removed player could get a new seat by offering a rude name.
  if (/^(rude_name|name_taken|name_reset)$/.test(`${refusal?.code}`)) {
    forgetName(code);
    return "name";
  }
  if (refusal?.code === "unknown_token" && seat) {
    forgetSeat(code);
    return "seat";
  }
}
