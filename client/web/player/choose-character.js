import { toast } from "../shell/announce.js";
import { t } from "../shell/i18n.js";
import { loadCharacters } from "./lazy-parts.js";

/**
 * @param {import("../room/room.js").Room} room
 * @param {AbortSignal} signal
 */
export function chooseCharacter(room, signal) {
  loadCharacters()
    .then(({ openChooser }) => openChooser(room, signal))
    .catch(() => toast(t("error.unreachable"), "bad"));
}
