import { toast } from "./announce.js";
import { loadModule } from "./features.js";
import { t } from "./i18n.js";

/**
 * Copies text and says so. Plain http has no `navigator.clipboard`, but the copy command works
 * everywhere, as long as something is selected and the call comes from a click.
 * @param {string} text
 */
export function copyToClipboard(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.className = "visually-hidden";
  field.readOnly = true;
  field.value = text;
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  if (copied) toast(t("shell.copied"), "good");
  else offerToCopy(text).catch(() => toast(t("error.unreachable"), "bad"));
}

/**
 * In a field, since a toast can be neither selected nor read in time.
 * @param {string} text
 */
async function offerToCopy(text) {
  /** @type {typeof import("./dialogs.js")} */
  const { openDialog } = await loadModule("shell/dialogs.js");
  const field = Object.assign(document.createElement("input"), { value: text, readOnly: true });
  field.dir = "ltr";
  field.setAttribute("aria-label", t("shell.copyByHand"));
  openDialog(t("shell.copyByHand"), field).classList.add("stack");
  field.focus();
  field.select();
}
