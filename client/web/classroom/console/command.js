import { toast } from "../../shell/announce.js";
import { t } from "../../shell/i18n.js";

/**
 * @import { ClientMessage } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

/**
 * Sends a request of the host's, or says that it could not be sent.
 * @param {Room} room
 * @param {ClientMessage} request
 */
export function sendCommand(room, request) {
  const sent = room.send(request);
  if (!sent) toast(t("classroom.notSent"), "bad");
  return sent;
}
