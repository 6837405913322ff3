// A list each for the level, the topic and the grammar point, offering what a deck has.

import { formatNumber, locale, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { tagName } from "./names.js";

/**
 * @import { Kind } from "./names.js"
 * @typedef {Record<Kind, Record<string, number>>} Counts
 */

/** Each kind, and its name in an address and in a search. */
const KINDS = /** @type {const} */ ([
  ["level", "level"],
  ["topic", "topics"],
  ["grammar", "grammar"],
]);

const markup = template(`
  <label class="field"><span data-part="name"></span><select data-part="select"></select></label>`);

/** @param {URLSearchParams} params may name the tags to start with */
export function tagChoosers(params) {
  const choosers = KINDS.map(([kind, param]) => {
    const { root, part } = markup();
    const select = part("select", HTMLSelectElement);
    part("name").textContent = t(`tags.${kind}`);
    offer(select, kind, {}, params.get(param) ?? "", false);
    return { kind, param, select, root };
  });
  const [level, topic, grammar] = choosers.map(({ select }) => select);
  const chosenIn = (/** @type {HTMLSelectElement} */ select) =>
    select.disabled ? "" : select.value;

  return {
    fields: choosers.map(({ root }) => root),
    /** @returns {Record<string, string>} */
    params: () =>
      Object.fromEntries(choosers.map(({ param, select }) => [param, chosenIn(select)])),
    settings: () => ({
      level: chosenIn(level) || null,
      topics: [chosenIn(topic)].filter(Boolean),
      grammar: [chosenIn(grammar)].filter(Boolean),
    }),
    /** The names of those that are chosen. */
    names: () =>
      choosers.flatMap(({ kind, select }) => (chosenIn(select) ? tagName(kind, select.value) : [])),
    clear() {
      for (const { select } of choosers) select.value = "";
    },
    /** @param {Kind[]} kinds the others are hidden, and count for nothing */
    use(kinds) {
      for (const { kind, select, root } of choosers) {
        root.hidden = select.disabled = !kinds.includes(kind);
      }
    },
    /**
     * @param {Counts} counts
     * @param {boolean} showsCounts
     */
    offer(counts, showsCounts) {
      for (const { kind, select } of choosers) {
        offer(select, kind, counts[kind], select.value, showsCounts);
      }
    },
  };
}

/**
 * The query of a search, without what is empty.
 * @param {Record<string, string>} fields
 */
export function queryOf(fields) {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
}

/**
 * @param {HTMLSelectElement} select
 * @param {Kind} kind
 * @param {Record<string, number>} counts
 * @param {string} chosen stays on offer, even if nothing has it
 * @param {boolean} showsCounts
 */
function offer(select, kind, counts, chosen, showsCounts) {
  const all = new Map(Object.entries(counts));
  if (chosen && !all.has(chosen)) all.set(chosen, 0);
  const options = [...all]
    .map(([tag, count]) => ({ tag, count, name: tagName(kind, tag) }))
    .sort((a, b) => a.name.localeCompare(b.name, locale, { numeric: true }))
    .map(({ tag, count, name }) => {
      return new Option(showsCounts ? `${name} (${formatNumber(count)})` : name, tag);
    });
  select.replaceChildren(new Option(t("tags.any"), ""), ...options);
  select.value = chosen;
}
