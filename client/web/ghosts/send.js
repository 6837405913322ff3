// "Beat my run": makes a link of the player's finished match.

import { isLocalOnly } from "../network/reach.js";
import { LOOPBACK, publicAddress } from "../race/public-address.js";
import { savedRoom } from "../room/saved-rooms.js";
import { api } from "../shell/api.js";
import { copyToClipboard } from "../shell/clipboard.js";
import { openDialog } from "../shell/dialogs.js";
import { explainError, region, t } from "../shell/i18n.js";
import { showQr } from "../shell/qr.js";
import { shareButton } from "../shell/share.js";
import { recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { Dare } from "./page.js"
 */

const buttonMarkup = template(`<button type="button" data-icon="share"></button>`);
const formMarkup = template(`
  <form class="stack">
    <p data-t="ghosts.send.about"></p>
    <label class="field">
      <span data-t="ghosts.send.name"></span>
      <input data-part="name" dir="auto" maxlength="24" autocomplete="nickname" required>
    </label>
    <p class="problem" role="alert" data-part="problem"></p>
    <button class="primary big" data-part="make" data-t="ghosts.send.make"></button>
  </form>`);
const linkMarkup = template(`
  <div class="stack ghosts-link">
    <img data-part="qr" alt="" hidden>
    <input data-part="link" dir="ltr" readonly data-t-label="ghosts.send.link">
    <div class="row">
      <button type="button" class="primary" data-part="copy" data-t="ghosts.send.copy"></button>
    </div>
    <p class="muted" data-part="terms"></p>
    <p class="muted" data-part="reach"></p>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function sendRunButton(room, signal) {
  const { root } = buttonMarkup();
  const sendsBack = Boolean(room.latest.ghosts?.rivals.length);
  const title = t(sendsBack ? "ghosts.sendBack" : "ghosts.send");
  root.textContent = title;
  if (sendsBack) root.classList.add("primary", "big");
  root.onclick = () => {
    const dialog = openDialog(title, nameForm(room));
    signal.addEventListener("abort", () => dialog.close());
  };

  function draw() {
    root.hidden = !(room.latest.finished?.report && room.latest.seat?.place);
  }

  room.watch(["finished", "seat"], draw, signal);
  return root;
}

/** @param {Room} room */
function nameForm(room) {
  const { root, part } = formMarkup();
  const [name, make] = [part("name", HTMLInputElement), part("make", HTMLButtonElement)];
  const match = room.latest.finished?.match;
  name.value = room.latest.seat?.standing.name ?? "";
  root.onsubmit = async (event) => {
    event.preventDefault();
    make.disabled = true;
    try {
      const asked = { body: { match, name: name.value }, token: savedRoom(room.code).seat };
      const [dare, base] = await Promise.all([api("api/dares", asked), publicAddress()]);
      if (!recall("name", "")) remember("name", dare.name);
      root.replaceWith(linkPanel(dare, base));
    } catch (error) {
      part("problem").textContent = explainError(error);
      make.disabled = false;
    }
  };
  return root;
}

/**
 * @param {Dare} dare
 * @param {URL} base
 */
function linkPanel({ id, rounds, expires_at }, base) {
  const { root, part } = linkMarkup();
  const link = new URL(`?page=beat&run=${id}`, base).href;
  const date = new Date(expires_at * 1000).toLocaleDateString(region, { dateStyle: "long" });
  part("link", HTMLInputElement).value = link;
  part("copy").onclick = () => copyToClipboard(link);
  part("copy").after(shareButton(link));
  part("terms").textContent = t("ghosts.send.terms", { rounds, date });
  part("reach").hidden = !isLocalOnly(base.hostname);
  part("reach").textContent = t(
    LOOPBACK.test(base.hostname) ? "ghosts.send.onlyHere" : "ghosts.send.onlyLocal",
  );
  showQr(part("qr", HTMLImageElement), link);
  return root;
}
