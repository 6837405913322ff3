import { serverInfo } from "../shell/api.js";
import { copyToClipboard } from "../shell/clipboard.js";
import { t } from "../shell/i18n.js";
import { showQr } from "../shell/qr.js";
import { linkTo } from "../shell/router.js";
import { shareButton } from "../shell/share.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

const markup = template(`
  <div class="race-invitation">
    <img class="race-qr" data-part="qr" width="160" height="160" alt="">
    <div class="race-directions">
      <p><span data-t="race.goTo"></span> <b data-part="address" dir="ltr" translate="no"></b></p>
      <p class="race-code" data-part="code" dir="ltr" translate="no"></p>
      <div class="row" data-part="buttons">
        <button type="button" data-part="play" data-icon="copy" data-t="race.copyLink"></button>
        <button type="button" data-part="watch" data-icon="eye" data-t="race.copyWatchLink"></button>
      </div>
      <p class="muted race-local" data-part="local" data-t="race.onlyLocal" hidden></p>
    </div>
  </div>`);
const letterMarkup = template(`<span class="tile"></span>`);

/**
 * The address, code and QR code with which others join.
 * @param {Room} room
 * @param {AbortSignal} [_signal]
 * @param {{ buttons?: boolean }} [options]
 */
export function invitation(room, _signal, { buttons = true } = {}) {
  const { root, part } = markup();
  part("buttons").hidden = !buttons;
  for (const letter of room.code) {
    const tile = letterMarkup().root;
    tile.textContent = letter;
    part("code").append(tile);
  }

  publicAddress().then((base) => {
    const link = new URL(linkTo({ room: room.code }), base).href;
    const qr = part("qr", HTMLImageElement);
    showQr(qr, link);
    qr.alt = t("race.qr");
    part("address").textContent = base.host + base.pathname.replace(/\/$/, "");
    part("local").hidden = !LOOPBACK.test(base.hostname);
    part("play").before(shareButton(link));
    part("play").onclick = () => copyToClipboard(link);
    part("watch").onclick = () => copyToClipboard(`${link}&view=watch`);
  });
  return root;
}

/** Where other devices find this page: a host on localhost must hand out the network's address. */
export async function publicAddress() {
  const own = new URL("./", location.href);
  if (!LOOPBACK.test(own.hostname)) return own;
  const info = await serverInfo().catch(() => null);
  return info?.address ? new URL(info.address.replace(/\/?$/, "/")) : own;
}
