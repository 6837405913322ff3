// What the buttons of every report screen have in common.

import { toast } from "../shell/announce.js";
import { api } from "../shell/api.js";
import { ask, confirmAction } from "../shell/dialogs.js";
import { explain, t } from "../shell/i18n.js";
import { navigate } from "../shell/router.js";

/**
 * A listener that shows what went wrong, and takes a double click for one.
 * @param {() => Promise<unknown>} action
 */
export function attempting(action) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    await action().catch((error) => toast(explain(error), "bad"));
    busy = false;
  };
}

/**
 * @param {string} title
 * @param {string} [value]
 */
export function askClassName(title, value = "") {
  return ask({ title, label: t("reports.class.name"), value });
}

/**
 * @param {string} path
 * @param {{ title: string, text: string }} warning
 */
export async function deleteIfConfirmed(path, warning) {
  if (!(await confirmAction({ ...warning, action: t("reports.delete.confirm") }))) return;
  await api(path, { method: "DELETE" });
  navigate({ page: "reports" });
  toast(t("reports.deleted"));
}
