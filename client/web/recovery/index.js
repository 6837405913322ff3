// A sheet to print or keep, with which a teacher gets their library back in any browser.

import { publicAddress } from "../race/public-address.js";
import { inFours } from "../shell/codes.js";
import { region, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { showQr } from "../shell/qr.js";
import { linkTo } from "../shell/router.js";
import { remember, teacherKey } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { keyLink } from "./key-link.js";

const sheetMarkup = template(`
  <div>
    <main class="page recovery">
      <h1 data-t="recovery.title"></h1>
      <p data-t="recovery.why"></p>
      <section class="card stack">
        <img data-part="qr" width="200" height="200" alt="">
        <code data-part="key" dir="ltr" translate="no"></code>
        <p class="muted"><bdi data-part="address" translate="no"></bdi><br><span data-part="date"></span></p>
      </section>
      <p data-t="recovery.how"></p>
      <p><b data-t="recovery.secret"></b></p>
      <button type="button" class="primary" data-part="print" data-icon="download"
        data-t="recovery.print"></button>
    </main>
  </div>`);
const offerMarkup = template(`
  <aside class="recovery-offer" data-t-label="recovery.title">
    <p data-t="recovery.offer"></p>
    <a class="button compact" data-part="open" target="_blank" data-t="recovery.title"></a>
    <button type="button" class="quiet square" data-part="close" data-icon="close"
      data-t-label="shell.close"></button>
  </aside>`);

export async function page() {
  const { root, part } = sheetMarkup();
  const key = teacherKey();
  const address = await publicAddress();
  const qr = part("qr", HTMLImageElement);
  await showQr(qr, await keyLink(key));
  qr.alt = t("recovery.qr");
  part("key").textContent = inFours(key);
  part("address").textContent = address.href;
  part("date").textContent = new Date().toLocaleDateString(region, { dateStyle: "long" });
  part("print").onclick = () => print();
  root.prepend(masthead());
  return root;
}

/** Above every page but a room's, until it is taken up or closed. */
export function showOffer() {
  if (document.querySelector(".recovery-offer")) return;
  const { root, part } = offerMarkup();
  part("open", HTMLAnchorElement).href = linkTo({ page: "recovery" });
  part("open").onclick = part("close").onclick = () => {
    remember("recoveryOfferedFor", teacherKey());
    root.remove();
  };
  document.body.prepend(root);
}
