// The address that homework's link has, and the warning that it does not work from home.

import { isLocalOnly } from "../../network/reach.js";
import { LOOPBACK, publicAddress } from "../../race/public-address.js";
import { serverInfo } from "../../shell/api.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

const markup = template(`
  <p class="homework-reach" role="note">
    <span data-part="text"></span>
    <a href="./?page=far-apart" target="_blank" data-t="homework.set.ways"></a>
  </p>`);

/** The server's public one, also for a teacher who has come by the school's network. */
export async function homeworkAddress() {
  const [own, { address }] = await Promise.all([publicAddress(), serverInfo()]);
  const told = address ? new URL(address) : own;
  return isLocalOnly(own.hostname) && !isLocalOnly(told.hostname) ? told : own;
}

/** @param {URL} base */
export function reachWarning({ hostname }) {
  const { root, part } = markup();
  root.hidden = !isLocalOnly(hostname);
  part("text").textContent = t(
    `homework.set.${LOOPBACK.test(hostname) ? "onlyHere" : "onlyLocal"}`,
  );
  return root;
}
