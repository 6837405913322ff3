import { ask } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { showPage } from "../shell/router.js";
import { asCode, tryToken } from "./tickets.js";

/**
 * Asks for the code that moves a seat to this device, or its link, and joins with it.
 * @param {string} code the room's
 */
export async function askForSeat(code) {
  const typed = await ask({ title: t("room.handover"), label: t("room.handover.label") });
  if (typed === null) return;
  tryToken(code, /[#&]seat=(\w+)/.exec(typed)?.[1] ?? (asCode(typed) || "?"));
  showPage();
}
