// What the buttons of every report screen have in common.

import { toast } from "../shell/announce.js";
import { api } from "../shell/api.js";
import { askForText, confirmAction } from "../shell/dialogs.js";
import { explainError, t } from "../shell/i18n.js";
import { navigate } from "../shell/router.js";

/** @import { SchoolClass } from "./types.js" */

const MAX_NAME_LENGTH = 60; // of a class, as the server has it

/**
 * A listener that shows what went wrong, and takes a double click for one.
 * @param {() => Promise<unknown>} action
 */
export function guardedListener(action) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    await action().catch((error) => toast(explainError(error), "bad"));
    busy = false;
  };
}

/**
 * Asks until it has a name that fits and that no other class has; null when cancelled.
 * @param {string} title
 * @param {SchoolClass} [renamed]
 */
export async function askClassName(title, renamed) {
  let label = t("reports.class.name");
  let value = renamed?.name ?? "";
  while (true) {
    const typed = await askForText({ title, label, value });
    if (typed === null) return null;
    value = typed.normalize().trim().replace(/\s+/g, " ");
    /** @type {SchoolClass[]} */
    const classes = await api("api/classes");
    const namesake = classes.find(
      ({ id, name }) => id !== renamed?.id && name.toLowerCase() === value.toLowerCase(),
    );
    if (namesake) label = t("reports.class.taken", { name: namesake.name });
    else if (value && [...value].length <= MAX_NAME_LENGTH) return value;
    else label = t("reports.class.invalid", { most: MAX_NAME_LENGTH });
  }
}

/**
 * @param {string} path
 * @param {{ title: string, text: string }} warning
 * @param {string} [token] the teacher key unless given
 */
export async function deleteIfConfirmed(path, { title, text }, token) {
  const warning = { title, text: `${text} ${t("reports.copies")}` };
  if (!(await confirmAction({ ...warning, action: t("reports.delete.confirm") }))) return;
  await api(path, { method: "DELETE", token });
  navigate({ page: "reports" });
  toast(t("reports.deleted"));
}
