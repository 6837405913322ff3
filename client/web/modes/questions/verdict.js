import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/icons.js";
import { template } from "../../shell/template.js";

const markup = template(`<span class="questions-verdict" role="img"></span>`);

/**
 * A tick in a disc, or a cross in a frame.
 * @param {boolean} right
 */
export function verdictMark(right) {
  const { root } = markup();
  root.classList.add(right ? "right" : "wrong");
  root.setAttribute("aria-label", t(right ? "questions.right" : "questions.wrong"));
  root.append(icon(right ? "check" : "close"));
  return root;
}
