// The decks that this key may play, and what can be done with its own.

import { api, download } from "../shell/api.js";
import { askForText, confirmAction } from "../shell/dialogs.js";
import { formatNumber, languageName, locale, t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";
import { openWorksheet } from "../worksheet/open.js";
import { showLinks } from "./links.js";
import { guardedListener, withProgress } from "./requests.js";

/** @import { Deck } from "./types.js" */
/** @typedef {{ edit: (deck: Deck) => Promise<void>, refresh: () => Promise<void> }} Actions */

const markup = template(`
  <section class="card stack">
    <h2 data-t="decks.list"></h2>
    <p class="muted" data-part="none" data-t="decks.list.none"></p>
    <ul class="decks-list" data-part="decks"></ul>
  </section>`);
const deckMarkup = template(`
  <li class="stack decks-deck">
    <div class="decks-heading">
      <div>
        <h3><bdi data-part="name"></bdi> <span class="badge" data-part="shared"
          data-t="decks.list.shared"></span></h3>
        <small class="muted" data-part="languages"></small>
      </div>
      <a class="button" data-part="play" data-icon="play" data-t="decks.play"></a>
    </div>
    <div class="row decks-actions" data-part="own">
      <button type="button" class="compact" data-part="edit" data-t="decks.list.edit"></button>
      <button type="button" class="compact" data-part="rename" data-t="decks.rename"></button>
      <button type="button" class="compact" data-part="share" data-t="shell.share"></button>
      <button type="button" class="compact" data-part="print" data-t="decks.worksheet"></button>
      <button type="button" class="compact" data-part="download" data-t="decks.download"></button>
      <button type="button" class="compact danger" data-part="delete" data-t="decks.delete"></button>
    </div>
    <a data-part="browse" data-t="decks.list.browse"></a>
    <p class="problem" role="alert" data-part="problem"></p>
  </li>`);

/**
 * @param {Deck[]} decks
 * @param {Actions} actions
 */
export function deckList(decks, actions) {
  const { root, part } = markup();
  part("none").hidden = decks.some((deck) => deck.mine);
  part("decks").append(...decks.map((deck) => entry(deck, actions)));
  return root;
}

/**
 * Where a deck's room is set up. One without a sentence to race may still hold nouns and words.
 * @param {Deck} deck
 */
export function setupParams({ id, languages }) {
  const params = { page: "new", kind: "class", deck: id };
  return Object.keys(languages).length ? params : { ...params, mode: "mixed" };
}

/**
 * @param {Deck} deck
 * @param {Actions} actions
 */
function entry(deck, { edit, refresh }) {
  const { root, part } = deckMarkup();
  const counts = Object.entries(deck.languages).map(
    ([code, count]) => `${languageName(code)}\u00a0(${formatNumber(count)})`,
  );
  part("name").textContent = deck.bundled ? t("decks.list.starter") : deck.name;
  const languages = new Intl.ListFormat(locale, { type: "unit", style: "short" }).format(counts);
  part("languages").textContent = languages || t("decks.list.unplayable");
  part("play", HTMLAnchorElement).href = linkTo(setupParams(deck));
  part("browse", HTMLAnchorElement).href = linkTo({ page: "library", deck: deck.id });
  if (!deck.mine && !deck.bundled) part("browse").remove();
  part(deck.mine ? "shared" : "own").remove();

  const path = `api/decks/${deck.id}`;
  const problem = part("problem");
  part("edit").onclick = guardedListener(problem, () => edit(deck));
  part("print").onclick = () => openWorksheet({ deck: deck.id }, deck.all_languages);
  part("share").onclick = guardedListener(problem, () => showLinks(deck));
  part("download").onclick = guardedListener(problem, () =>
    withProgress(() => download(`${path}/export`, `${deck.name}.tsv`)),
  );
  part("rename").onclick = guardedListener(problem, async () => {
    const name = await askForText({
      title: t("decks.rename"),
      label: t("decks.name"),
      value: deck.name,
    });
    if (name === null) return;
    await api(path, { method: "PATCH", body: { name } });
    await refresh();
  });
  part("delete").onclick = guardedListener(problem, async () => {
    const agreed = await confirmAction({
      title: t("decks.delete.title", { name: deck.name }),
      text: t("decks.lost", { count: deck.rows }),
      action: t("decks.delete"),
    });
    if (!agreed) return;
    await api(path, { method: "DELETE" });
    await refresh();
  });
  return root;
}
