/* eslint-disable browsers/members -- where it is missing, the button is hidden */

import { copyToClipboard } from "./clipboard.js";
import { template } from "./template.js";

const markup = template(`<button type="button" data-icon="share" data-t="shell.share"></button>`);
/** The sheet was closed unused, or is open already. */
const NO_FAILURES = ["AbortError", "InvalidStateError"];

/**
 * Opens the device's share sheet. Plain http has none.
 * @param {string} url
 */
export function shareButton(url) {
  const { root } = markup();
  root.hidden = !navigator.share;
  root.onclick = () =>
    navigator
      .share({ url })
      .catch(({ name }) => NO_FAILURES.includes(name) || copyToClipboard(url));
  return root;
}
