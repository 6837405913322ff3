import { t } from "./i18n.js";
import { icon } from "./icons.js";

const TRANSLATED_ATTRIBUTES = {
  "data-t-label": "aria-label",
  "data-t-title": "title",
  "data-t-placeholder": "placeholder",
};

/**
 * Turns fixed markup with one root element into a function that makes translated copies.
 * Never put a value into the markup: find the `data-part` and set its `textContent`.
 * @param {string} markup
 */
export function template(markup) {
  const source = document.createElement("template");
  source.innerHTML = markup;

  return () => {
    const copy = document.importNode(source.content, true);
    fillIn(copy);
    const root = /** @type {HTMLElement} */ (copy.firstElementChild);
    const parts = new Map();
    for (const element of copy.querySelectorAll("[data-part]")) {
      parts.set(element.getAttribute("data-part"), element);
    }

    /**
     * @template {Element} [Kind=HTMLElement]
     * @param {string} name
     * @param {new () => Kind} [kind]
     * @returns {Kind}
     */
    function part(name, kind) {
      const element = parts.get(name);
      if (!(element instanceof (kind ?? Element))) throw new Error(`No such part: ${name}`);
      return /** @type {Kind} */ (element);
    }

    return { root, part };
  };
}

/** @param {DocumentFragment} copy */
function fillIn(copy) {
  for (const element of copy.querySelectorAll("[data-t]")) {
    element.textContent = t(element.getAttribute("data-t") ?? "");
  }
  for (const [marker, attribute] of Object.entries(TRANSLATED_ATTRIBUTES)) {
    for (const element of copy.querySelectorAll(`[${marker}]`)) {
      element.setAttribute(attribute, t(element.getAttribute(marker) ?? ""));
    }
  }
  for (const element of copy.querySelectorAll("[data-icon]")) {
    element.prepend(icon(element.getAttribute("data-icon") ?? ""));
  }
}

/**
 * Shows text in a language being learnt: in its own direction, and safe from page translators.
 * @param {HTMLElement} element
 * @param {string} text
 * @param {string} language
 */
export function setPuzzleText(element, text, language) {
  element.textContent = text;
  element.lang = language;
  element.dir = "auto";
  element.translate = false;
}
