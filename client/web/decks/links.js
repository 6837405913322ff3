// Links that give a colleague a copy of a deck: making one, and revoking it.

import { publicAddress } from "../race/public-address.js";
import { api } from "../shell/api.js";
import { copyToClipboard } from "../shell/clipboard.js";
import { openDialog } from "../shell/dialogs.js";
import { region, t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { shareButton } from "../shell/share.js";
import { template } from "../shell/template.js";
import { guardedListener } from "./requests.js";

/** @typedef {{ id: string, created_at: number, copies: number }} Link */

const markup = template(`
  <div class="stack">
    <p data-t="decks.links.help"></p>
    <div class="stack" data-part="fresh"></div>
    <button type="button" class="primary" data-part="make" data-icon="plus"
      data-t="decks.links.make"></button>
    <p class="problem" role="alert" data-part="problem"></p>
    <ul class="stack" data-part="links"></ul>
  </div>`);
const freshMarkup = template(`
  <div class="stack">
    <label class="field">
      <span data-t="decks.links.link"></span>
      <input data-part="address" dir="ltr" readonly>
      <small data-t="decks.links.once"></small>
    </label>
    <div class="row" data-part="buttons">
      <button type="button" class="primary" data-part="copy" data-icon="copy"
        data-t="decks.links.copy"></button>
    </div>
  </div>`);
const linkMarkup = template(`
  <li class="row spread">
    <span><b data-part="made"></b><br><small class="muted" data-part="copies"></small></span>
    <button type="button" class="compact danger" data-part="revoke" data-t="decks.links.revoke"></button>
  </li>`);

/**
 * Resolves when the dialog has closed.
 * @param {{ id: string, name: string }} deck
 */
export async function showLinks({ id, name }) {
  const path = `api/decks/${id}/links`;
  const { root, part } = markup();
  const dates = new Intl.DateTimeFormat(region, { dateStyle: "medium", timeStyle: "short" });
  let freshId = "";

  async function refresh() {
    /** @type {Link[]} */
    const links = await api(path);
    const hasFresh = links.some((link) => link.id === freshId);
    part("fresh").hidden = !hasFresh;
    part("make").hidden = hasFresh;
    part("links").replaceChildren(...links.map(entry));
  }

  /** @param {Link} link */
  function entry(link) {
    const item = linkMarkup();
    const date = dates.format(link.created_at * 1000);
    item.part("made").textContent = t("decks.links.made", { date });
    item.part("copies").textContent = t("decks.links.copies", { copies: link.copies });
    item.part("revoke").onclick = guardedListener(part("problem"), async () => {
      await api(`${path}/${link.id}`, { method: "DELETE" });
      await refresh();
      part("make").focus();
    });
    return item.root;
  }

  part("make").onclick = guardedListener(part("problem"), async () => {
    const made = await api(path, { method: "POST" });
    const url = new URL(`${linkTo({ page: "copy" })}#${made.secret}`, await publicAddress()).href;
    const fresh = freshMarkup();
    fresh.part("address", HTMLInputElement).value = url;
    fresh.part("copy").onclick = () => copyToClipboard(url);
    fresh.part("buttons").append(shareButton(url));
    part("fresh").replaceChildren(fresh.root);
    freshId = made.id;
    await refresh();
    fresh.part("copy").focus();
  });

  await refresh();
  const dialog = openDialog(t("decks.links.title", { name }), root);
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
}
