import { toast } from "../shell/announce.js";
import { loadFeature } from "../shell/features.js";
import { t } from "../shell/i18n.js";

/** @returns {Promise<typeof import("./characters/index.js")>} */
function loadCharacters() {
  return loadFeature("player/characters");
}

/**
 * @param {import("../room/room.js").Room} room
 * @param {AbortSignal} signal
 */
export function chooseCharacter(room, signal) {
  loadCharacters()
    .then(({ openChooser }) => openChooser(room, signal))
    .catch(() => toast(t("error.unreachable"), "bad"));
}
