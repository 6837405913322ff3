import { groupAddress, groupOfRoom } from "../room/group-links.js";
import { copyToClipboard } from "../shell/clipboard.js";
import { loadFeature } from "../shell/features.js";
import { t } from "../shell/i18n.js";
import { showQr } from "../shell/qr.js";
import { linkTo } from "../shell/router.js";
import { shareButton } from "../shell/share.js";
import { template } from "../shell/template.js";
import { LOOPBACK, whereabouts } from "./public-address.js";

/** @import { Room } from "../room/room.js" */

const LOOK_AGAIN_MS = 4000;

const markup = template(`
  <div class="race-invitation">
    <img class="race-qr" data-part="qr" width="160" height="160" alt="">
    <div class="race-directions" data-part="directions">
      <p><span data-t="race.goTo"></span> <b data-part="address" dir="ltr" translate="no"></b></p>
      <p class="race-code" data-part="code" dir="ltr" translate="no"></p>
      <div class="row" data-part="buttons">
        <span class="race-share" data-part="share"></span>
        <button type="button" data-part="play" data-icon="copy" data-t="race.copyLink"></button>
        <button type="button" data-part="watch" data-icon="eye" data-t="race.copyWatchLink"></button>
      </div>
      <p class="muted race-local" data-part="local" hidden></p>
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

  let shown = "";
  /** @type {ReturnType<typeof import("../network/index.js").networkPanel> | undefined} */
  let panel;

  /** @param {URL} base */
  function drawLink(base) {
    const link = new URL(linkTo({ room: room.code }), base).href;
    const group = groupOfRoom(room.code);
    const toPlay = group?.link ? new URL(groupAddress(group), base).href : link;
    const qr = part("qr", HTMLImageElement);
    showQr(qr, toPlay);
    qr.alt = t("race.qr");
    part("address").textContent = base.host + base.pathname.replace(/\/$/, "");
    part("share").replaceChildren(shareButton(toPlay));
    part("play").onclick = () => copyToClipboard(toPlay);
    part("watch").onclick = () => copyToClipboard(`${link}&view=watch`);
  }

  async function draw() {
    const { base, networks, info } = await whereabouts();
    if (shown && !info) return; // the server is away for a moment
    if (base.href !== shown) drawLink(base);
    shown = base.href;
    part("local").hidden = !LOOPBACK.test(base.hostname);
    part("local").textContent = t(info?.lan ? "race.noNetwork" : "race.onlyLocal");
    if (buttons && networks.length && !panel) {
      const feature = await loadFeature("network").catch(() => null);
      panel ??= feature?.networkPanel(room, draw);
      if (panel) part("directions").append(panel.root);
    }
    panel?.draw(networks, base);
  }

  async function keepUp() {
    await draw();
    if (!LOOPBACK.test(location.hostname)) return;
    setTimeout(() => root.isConnected && keepUp(), LOOK_AGAIN_MS);
  }
  keepUp();
  return root;
}
