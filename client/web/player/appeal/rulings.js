// How a player's appeal stands, in words.

import { toast } from "../../shell/announce.js";
import { t } from "../../shell/i18n.js";

/**
 * @import { Asked, Offer } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

/** @param {Offer} offer */
export function idOf({ item, text }) {
  return `${item}\n${text}`;
}

/** @param {Room} room */
export function askLabel(room) {
  return t(room.rules.judge === "learner" ? "player.appeal.own" : "player.appeal");
}

/**
 * @param {Room} room
 * @param {Offer} offer
 */
export function ask(room, { round, item, text }) {
  if (!room.send({ type: "appeal", round, item, text })) toast(t("error.unreachable"), "bad");
}

/**
 * @param {Room} room
 * @param {Asked["state"]} state
 */
export function stateLine(room, state) {
  if (state === "accepted") return t("player.appeal.accepted");
  return t(`player.appeal.${state}.${room.rules.judge === "friends" ? "friends" : "host"}`);
}

/**
 * Of an earlier round, while the player is busy with another.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function tellRulings(room, signal) {
  /** @type {Map<string, string>} */
  let known = new Map();

  function tell() {
    const asked = room.latest.appeals?.asked ?? [];
    for (const own of asked) {
      const before = known.get(idOf(own));
      if (!before || before === own.state || own.round === room.round) continue;
      const line = `${t("player.appeal.round", { round: own.round })} ${stateLine(room, own.state)}`;
      toast(line, own.state === "accepted" ? "good" : undefined);
    }
    known = new Map(asked.map((own) => [idOf(own), own.state]));
  }

  room.watch(["appeals"], tell, signal);
}
