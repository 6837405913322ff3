// One kind of thing on the desk. It shows its first few, and the rest when asked or searched.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} [href]
 * @property {string} [facts]
 * @property {string} [badge]
 * @property {string} [problem]
 * @property {() => Node[]} [controls] made only if it is shown
 *
 * @typedef {{ root: HTMLElement, size: number, show: (sought: string) => number }} Shelf
 */

const FEW = 6;

const markup = template(`
  <section class="card stack desk-shelf">
    <div class="row spread" data-part="head"><h2 data-part="title"></h2></div>
    <p class="muted" data-part="none"></p>
    <ul class="desk-entries" data-part="entries"></ul>
    <button type="button" class="quiet" data-part="more"></button>
  </section>`);
const entryMarkup = template(`
  <li>
    <div>
      <a data-part="link"><bdi data-part="name"></bdi></a> <bdi class="badge" data-part="badge"></bdi>
      <small class="muted" data-part="facts"></small>
      <small class="problem" data-part="problem"></small>
    </div>
    <span class="desk-controls" data-part="controls"></span>
  </li>`);
const buttonMarkup = template(`<button type="button" class="compact"></button>`);
const linkMarkup = template(`<a class="button compact"></a>`);

/** @type {Set<string>} So that a shelf stays open when the desk is drawn again. */
const unfolded = new Set();

/**
 * @param {string} name of its strings
 * @param {Entry[]} entries
 * @param {...Node} controls
 * @returns {Shelf}
 */
export function shelf(name, entries, ...controls) {
  const { root, part } = markup();
  root.classList.add(`desk-${name}`);
  part("title").textContent = t(`desk.${name}`);
  part("head").append(...controls);
  if (entries.length) part("none").remove();
  else part("none").textContent = t(`desk.${name}.none`);
  const texts = entries.map((own) => folded(`${own.name} ${own.badge ?? ""} ${own.facts ?? ""}`));

  /** @param {string} sought */
  function show(sought) {
    const words = folded(sought).split(/\s+/).filter(Boolean);
    const found = entries.filter((_, at) => words.every((word) => texts[at].includes(word)));
    const shown = unfolded.has(name) ? found : found.slice(0, FEW);
    part("entries").replaceChildren(...shown.map(row));
    part("entries").hidden = shown.length === 0;
    part("more").hidden = shown.length === found.length;
    part("more").textContent = t("desk.more", { all: found.length });
    part("more").onclick = () => {
      unfolded.add(name);
      show(sought);
      const next = part("entries").children[FEW].querySelector("a[href], button");
      if (next instanceof HTMLElement) next.focus();
    };
    root.hidden = words.length > 0 && found.length === 0;
    return found.length;
  }
  return { root, size: entries.length, show };
}

/**
 * @param {string} label
 * @param {string | (() => unknown)} target an address, or what a press does
 * @param {{ of?: string, primary?: boolean }} [options] `of` tells it from its like in other rows
 */
export function control(label, target, { of, primary = false } = {}) {
  const { root } = typeof target === "string" ? linkMarkup() : buttonMarkup();
  root.textContent = label;
  root.classList.toggle("primary", primary);
  if (of) root.setAttribute("aria-label", `${label}: ${of}`);
  if (typeof target === "string") root.setAttribute("href", target);
  else root.onclick = target;
  return root;
}

/** @param {Entry} entry */
function row({ name, href, facts = "", badge = "", problem = "", controls }) {
  const { root, part } = entryMarkup();
  part("name").textContent = name;
  if (href) part("link").setAttribute("href", href);
  part("badge").textContent = badge;
  part("badge").hidden = !badge;
  part("facts").textContent = facts;
  part("problem").textContent = problem;
  part("controls").append(...(controls?.() ?? []));
  return root;
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
