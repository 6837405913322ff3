// The other right orders. Of many, the first few are shown and the rest fold away.

import { t } from "../../shell/i18n.js";
import { setPuzzleText, template } from "../../shell/template.js";

const SHOWN = 3;

const markup = template(`
  <div class="sentence-also">
    <h2 class="race-caption" data-t="sentence.also"></h2>
    <ul class="sentence-orders" data-part="first"></ul>
    <details data-part="more"><summary data-part="count"></summary><ul class="sentence-orders" data-part="rest"></ul></details>
  </div>`);
const orderMarkup = template(`<li data-icon="check"><span data-part="text"></span></li>`);

/**
 * @param {string[]} sentences
 * @param {string} language
 */
export function alsoRight(sentences, language) {
  const { root, part } = markup();
  const shown = sentences.length > SHOWN ? SHOWN - 1 : SHOWN;
  root.hidden = sentences.length === 0;
  part("more").hidden = sentences.length <= shown;
  part("count").textContent = t("sentence.also.more", { count: sentences.length - shown });
  for (const [index, text] of sentences.entries()) {
    const order = orderMarkup();
    setPuzzleText(order.part("text"), text, language);
    part(index < shown ? "first" : "rest").append(order.root);
  }
  return root;
}
