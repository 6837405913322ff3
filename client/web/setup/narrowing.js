// Narrows a deck: to a level, topic and grammar point, or to what was ticked in the library.

import { api } from "../shell/api.js";
import { loadStrings, t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";
import { queryOf, tagChoosers } from "../tags/choosers.js";
import { findPicked } from "../tags/picked.js";

/**
 * @import { Deck } from "../decks/types.js"
 * @import { Counts } from "../tags/choosers.js"
 * @import { Kind } from "../tags/names.js"
 */

/** @type {Kind[]} */
const ALL_KINDS = ["level", "topic", "grammar"];
/** @type {Record<string, Kind[]>} With the starter deck, these play tables of their own. */
const KINDS_OF_TABLES = { vocabulary: ["level", "topic"], plural: [], word: [] };

const markup = template(`
  <div class="stack">
    <p class="row" data-part="picked">
      <b data-part="count"></b>
      <button type="button" class="compact" data-part="drop" data-t="tags.picked.drop"></button>
    </p>
    <details data-part="tags">
      <summary data-t="tags.narrow"></summary>
      <div class="fields" data-part="fields"></div>
    </details>
    <a class="setup-link" data-part="library" data-t="tags.library"></a>
  </div>`);

/** @param {URLSearchParams} params */
export async function narrowing(params) {
  await loadStrings("tags");
  const { root, part } = markup();
  const choosers = tagChoosers(params);
  part("fields").append(...choosers.fields);
  part("tags", HTMLDetailsElement).open = choosers.names().length > 0;
  let picked = findPicked(params.get("picked"));
  /** @type {{ deck?: Deck, language: string, mode: string }} */
  let shown = { language: "", mode: "" };
  let asked = "";
  /** @type {Counts | undefined} */
  let counts;
  const inForce = () =>
    picked?.deck === shown.deck?.id && picked?.language === shown.language ? picked : undefined;

  /** @param {typeof shown} chosen */
  function draw(chosen) {
    if (shown.deck && chosen.deck !== shown.deck) choosers.clear();
    shown = chosen;
    const { deck, language, mode } = chosen;
    const kinds = (deck?.bundled && KINDS_OF_TABLES[mode]) || ALL_KINDS;
    choosers.use(deck && !inForce() ? kinds : []);
    const hasTags = !counts || kinds.some((kind) => Object.keys(counts?.[kind] ?? {}).length);
    const canNarrow = deck && !inForce() && kinds.length && (hasTags || choosers.names().length);
    part("tags").hidden = !canNarrow;
    part("picked").hidden = !inForce();
    part("count").textContent = t("tags.picked", { count: picked?.texts.length ?? 0 });
    const place = { deck: deck?.mine ? deck.id : "", language, ...choosers.params() };
    const query = queryOf({ page: "library", kind: params.get("kind") ?? "friends", ...place });
    part("library", HTMLAnchorElement).href = linkTo(Object.fromEntries(query));
    if (deck && language) count(deck, language);
  }

  /**
   * @param {Deck} deck
   * @param {string} language
   */
  async function count(deck, language) {
    const path = `api/decks/${deck.id}/tags?${queryOf({ language, ...choosers.params() })}`;
    if (path === asked) return;
    asked = path;
    const found = await api(path).catch(() => undefined); // opening the room will say what is wrong
    if (!found || path !== asked) return;
    counts = found;
    choosers.offer(found, false);
    draw(shown);
  }

  part("fields").onchange = () => draw(shown);
  part("drop").onclick = () => {
    picked = undefined;
    draw(shown);
    root.dispatchEvent(new Event("change", { bubbles: true }));
  };

  function read() {
    if (inForce()) return { deck: picked?.deck, picked: picked?.texts };
    return choosers.names().length ? choosers.settings() : {};
  }

  return {
    element: root,
    draw,
    read,
    params: () => ({ ...choosers.params(), picked: picked?.id ?? "" }),
  };
}
