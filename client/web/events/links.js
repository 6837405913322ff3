// The links that an organiser hands out. Their tokens are in the fragment, which no server is sent.

import { publicAddress } from "../race/public-address.js";
import { api } from "../shell/api.js";
import { copyToClipboard } from "../shell/clipboard.js";
import { confirmAction, openDialog } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { notice } from "../shell/notice.js";
import { showQr } from "../shell/qr.js";
import { linkTo } from "../shell/router.js";
import { shareButton } from "../shell/share.js";
import { template } from "../shell/template.js";
import { acting, hostToken } from "./requests.js";

const markup = template(`
  <div class="stack event-link">
    <p data-part="text"></p>
    <img data-part="qr" width="160" height="160" alt="">
    <input data-part="link" readonly dir="ltr" data-t-label="events.link">
    <div class="row" data-part="buttons">
      <a class="button primary" target="_blank" data-part="open" data-icon="play"
        data-t="events.hall.open"></a>
      <button type="button" data-part="copy" data-icon="copy" data-t="events.link.copy"></button>
      <button type="button" data-part="renew" data-icon="again" data-t="events.link.renew"></button>
    </div>
  </div>`);

/** @param {string} path the event's route */
export async function showHallLink(path) {
  const { token } = await api(`${path}/hall`, { method: "POST" });
  const { part } = await showLink(t("events.hall"), t("events.hall.text"), "hall", token);
  part("open", HTMLAnchorElement).href = address("hall", token);
  part("renew").remove();
}

/**
 * @param {string} path the heat's route
 * @param {string} name
 */
export async function showHostLink(path, name, renew = false) {
  const token = await hostToken(path, renew);
  const { part, dialog } = await showLink(name, t("events.link.text"), "heat", token);
  part("open").remove();
  part("renew").onclick = acting(async () => {
    dialog.close();
    const wording = { title: name, text: t("events.link.renew.text") };
    if (await confirmAction({ ...wording, action: t("events.link.renew") })) {
      await showHostLink(path, name, true);
    }
  });
}

/**
 * The token in this page's address. Another link to the page changes nothing else, so it reloads.
 * @param {AbortSignal} signal
 */
export function tokenInAddress(signal) {
  addEventListener("hashchange", () => location.reload(), { signal });
  return /^#(\w+)/.exec(location.hash)?.[1] ?? "";
}

/** @param {() => Promise<HTMLElement>} build a page that a link opens */
export function orDeadLink(build) {
  return build().catch((error) => {
    if (!["not_found", "unknown_token"].includes(error.code)) throw error;
    return notice({ title: t("events.link.dead"), text: t("events.link.dead.text") });
  });
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} page
 * @param {string} token
 */
async function showLink(title, text, page, token) {
  const link = new URL(address(page, token), await publicAddress()).href;
  const { root, part } = markup();
  const field = part("link", HTMLInputElement);
  part("text").textContent = text;
  field.value = link;
  field.onfocus = () => field.select();
  part("copy").onclick = () => copyToClipboard(link);
  part("copy").after(shareButton(link));
  showQr(part("qr", HTMLImageElement), link);
  return { part, dialog: openDialog(title, root) };
}

/**
 * @param {string} page
 * @param {string} token
 */
function address(page, token) {
  return `${linkTo({ page })}#${token}`;
}
