// The teacher key, and its way from one device to another.

import { guardedListener } from "../decks/requests.js";
import { FRAGMENT, keyLink } from "../recovery/key-link.js";
import { toast } from "../shell/announce.js";
import { api } from "../shell/api.js";
import { copyToClipboard } from "../shell/clipboard.js";
import { inFours } from "../shell/codes.js";
import { askForText, confirmAction, openDialog } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { showQr } from "../shell/qr.js";
import { linkTo } from "../shell/router.js";
import { setTeacherKey, teacherKey } from "../shell/storage.js";
import { template } from "../shell/template.js";

/** @import { Desk } from "./types.js" */

const KEY = /^[0-9a-f]{32}$/;

const markup = template(`
  <section class="card stack">
    <h2 data-t="desk.key"></h2>
    <p class="muted" data-t="desk.key.help"></p>
    <div class="row">
      <button type="button" data-part="show" data-icon="lock" data-t="desk.key.show"></button>
      <button type="button" data-part="enter" data-t="desk.key.enter"></button>
      <a class="button" href="./?page=recovery" data-t="desk.key.sheet"></a>
    </div>
    <p class="problem" role="alert" data-part="problem"></p>
  </section>`);
const shownMarkup = template(`
  <div class="stack">
    <p data-t="desk.key.warning"></p>
    <img class="desk-qr" data-part="qr" width="200" height="200" alt="">
    <code class="desk-key" data-part="key" dir="ltr" translate="no"></code>
    <div class="row">
      <button type="button" data-part="link" data-icon="copy" data-t="desk.key.copyLink"></button>
      <button type="button" data-part="copy" data-icon="copy" data-t="desk.key.copy"></button>
    </div>
  </div>`);

/** @param {() => Promise<void>} changed */
export function keyCard(changed) {
  const { root, part } = markup();
  part("show").onclick = guardedListener(part("problem"), showKey);
  part("enter").onclick = guardedListener(part("problem"), async () => {
    const typed = await askForText({
      title: t("desk.key.enter"),
      label: t("desk.key.enter.label"),
    });
    if (typed === null) return;
    const key = keyIn(typed);
    if (!key) throw new Error(t("desk.key.invalid"));
    if (await adopt(key)) await changed();
  });
  return root;
}

export async function takeKeyFromLink() {
  if (location.hash.startsWith("#sign-in=")) return signIn();
  if (!location.hash.startsWith(FRAGMENT)) return;
  const key = keyIn(location.hash);
  history.replaceState(null, "", linkTo({ page: "desk" }));
  if (key) await adopt(key);
  else toast(t("desk.key.invalid"), "bad");
}

/** With the ticket in the link that the launcher opened. It works once, so a reload must not have it. */
async function signIn() {
  const ticket = location.hash.split("=")[1];
  history.replaceState(null, "", linkTo({ page: "desk" }));
  try {
    const { key, ask } = await api("api/sign-in", { body: { ticket } });
    if (ask) await adopt(key);
    else setTeacherKey(key);
  } catch {
    toast(t("desk.key.notSignedIn"), "bad");
  }
}

async function showKey() {
  const key = teacherKey();
  const link = await keyLink(key);
  const { root, part } = shownMarkup();
  const qr = part("qr", HTMLImageElement);
  showQr(qr, link);
  qr.alt = t("desk.key.qr");
  part("key").textContent = inFours(key);
  part("link").onclick = () => copyToClipboard(link);
  part("copy").onclick = () => copyToClipboard(key);
  openDialog(t("desk.key"), root);
}

/** @param {string} text a key as it was shown, or a link with one */
function keyIn(text) {
  const key = text.split(FRAGMENT).slice(-1)[0]?.replace(/[\s-]/g, "").toLowerCase() ?? "";
  return KEY.test(key) ? key : null;
}

/**
 * Always asks: whoever sent a link could read all that is later saved under its key.
 * @param {string} key
 */
async function adopt(key) {
  if (key === teacherKey()) return false;
  const [present, offered] = await Promise.all([owned(teacherKey()), owned(key)]);
  const hasSomething = (/** @type {typeof present} */ counts) =>
    Object.values(counts).some(Boolean);
  const agreed = await confirmAction({
    title: t(hasSomething(present) ? "desk.key.replace" : "desk.key.use"),
    text: [
      hasSomething(present) ? t("desk.key.replace.warning", present) : "",
      hasSomething(offered) ? t("desk.key.use.owns", offered) : t("desk.key.use.ownsNothing"),
    ].join(" "),
    action: t("desk.key.use.yes"),
  });
  if (agreed) setTeacherKey(key);
  return agreed;
}

/** @param {string} token */
async function owned(token) {
  /** @type {[Desk, unknown[]]} */
  const [{ decks, classes, setups, events, groups }, matches] = await Promise.all([
    api("api/desk", { token }),
    api("api/matches", { token }),
  ]);
  return {
    decks: decks.filter((deck) => deck.mine).length,
    classes: classes.length,
    matches: matches.length,
    others: setups.length + events.length + groups.length,
  };
}
