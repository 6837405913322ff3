// The link, the code and the QR code by which pupils find their homework.

import { copyToClipboard } from "../../shell/clipboard.js";
import { t } from "../../shell/i18n.js";
import { showQr } from "../../shell/qr.js";
import { linkTo } from "../../shell/router.js";
import { shareButton } from "../../shell/share.js";
import { template } from "../../shell/template.js";
import { spacedCode } from "../labels.js";
import { reachWarning } from "../set/reach.js";

const markup = template(`
  <section class="card stack" data-t-label="assignment.invitation">
    <div class="assignment-invitation">
      <img data-part="qr" width="160" height="160" alt="">
      <div class="stack">
        <p><span data-t="race.goTo"></span> <b data-part="address" dir="ltr" translate="no"></b></p>
        <p class="tile assignment-code" data-part="code" dir="ltr" translate="no"></p>
        <a data-part="link" dir="ltr" translate="no"></a>
        <div class="row reports-controls">
          <button type="button" class="primary" data-part="copy" data-icon="copy"
            data-t="assignment.copy"></button>
        </div>
      </div>
    </div>
  </section>`);

/**
 * @param {string} code
 * @param {URL} base
 */
export function homeworkInvitation(code, base) {
  const { root, part } = markup();
  const link = new URL(linkTo({ homework: code }), base).href;
  const qr = part("qr", HTMLImageElement);
  showQr(qr, link);
  qr.alt = t("race.qr");
  part("address").textContent = base.host + base.pathname.replace(/\/$/, "");
  part("code").textContent = spacedCode(code);
  part("link").textContent = part("link", HTMLAnchorElement).href = link;
  part("copy").onclick = () => copyToClipboard(link);
  part("copy").after(shareButton(link));
  const warning = reachWarning(base);
  warning.classList.add("reports-controls");
  root.append(warning);
  return root;
}
