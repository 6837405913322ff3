import { askForText } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { showPage } from "../shell/router.js";
import { normalizeCode, tryToken } from "./saved-rooms.js";

/**
 * Asks for the code that moves a seat to this device, or its link, and joins with it.
 * @param {string} code the room's
 */
export async function askForSeat(code) {
  const typed = await askForText({ title: t("shell.seatCode"), label: t("shell.seatCode.label") });
  if (typed === null) return;
  tryToken(code, /[#&]seat=(\w+)/.exec(typed)?.[1] ?? (normalizeCode(typed) || "?"));
  showPage();
}
