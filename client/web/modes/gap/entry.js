// A sentence with its gaps filled, as shown after an answer and at the reveal.

import { t } from "../../shell/i18n.js";
import { setPuzzleText, template } from "../../shell/template.js";

/** @import { FilledGaps } from "#protocol" */

const markup = template(`
  <li class="gap-entry">
    <div>
      <p class="gap-filled" data-part="sentence" translate="no"></p>
      <p class="gap-remark" data-part="remark"></p>
    </div>
  </li>`);

/**
 * @param {Pick<FilledGaps, "parts" | "fills" | "others">} filled
 * @param {{ language: string, direction: string }} script
 * @param {{ mistake?: string, remarks?: (Node | string)[] }} [extras]
 */
export function gapEntry({ parts, fills, others }, script, { mistake, remarks = [] } = {}) {
  const { root, part } = markup();
  const sentence = part("sentence");
  sentence.lang = script.language;
  sentence.dir = script.direction;
  for (const [index, text] of parts.entries()) {
    sentence.append(text);
    if (fills[index]) sentence.append(textIn("mark", fills[index]));
  }
  const struck = mistake ? [textIn("s", mistake, script.language)] : [];
  const also = others.length ? [t("gap.also", { answers: others.join(" / ") })] : [];
  const said = [...struck, ...also, ...remarks].filter(Boolean);
  part("remark").append(...said.map((own) => (typeof own === "string" ? textIn("bdi", own) : own)));
  return root;
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {string} [language]
 */
export function textIn(tag, text, language) {
  const element = document.createElement(tag);
  if (language) setPuzzleText(element, text, language);
  else element.textContent = text;
  return element;
}
