// Saving a set-up, from the form for a new room or from a report.

import { offerRecoverySheet } from "../recovery/offer.js";
import { toast } from "../shell/announce.js";
import { api } from "../shell/api.js";
import { askForText } from "../shell/dialogs.js";
import { loadStrings, t } from "../shell/i18n.js";

export const MAX_NAME_LENGTH = 60; // as the server has it

/**
 * Asks for its name first. Throws an `ApiError`.
 * @param {{ settings: Record<string, unknown> } | { match: string }} source
 * @param {string} suggestion
 */
export async function saveSetup(source, suggestion) {
  await loadStrings("saved-setups");
  let label = t("setups.name");
  let value = [...suggestion].slice(0, MAX_NAME_LENGTH).join("");
  while (true) {
    const typed = await askForText({ title: t("setups.save"), label, value });
    if (typed === null) return;
    value = typed.trim();
    if (value && [...value].length <= MAX_NAME_LENGTH) break;
    label = t("setups.name.invalid", { most: MAX_NAME_LENGTH });
  }
  const saved = await api("api/setups", { body: { name: value, ...source } }).catch((error) => {
    const isFull = error.code === "too_large" && !error.detail;
    throw isFull ? new Error(t("setups.full")) : error;
  });
  toast(t("setups.saved", { name: saved.name }), "good");
  offerRecoverySheet();
}
