import { toast } from "./announce.js";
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
  toast(copied ? t("shell.copied") : t("shell.copyByHand", { text }), copied ? "good" : "bad");
}
