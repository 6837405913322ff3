// Where a colleague's link leads: what the deck is, and then a copy of it.

import { offerRecoverySheet } from "../recovery/offer.js";
import { ApiError, api } from "../shell/api.js";
import { languageName, locale, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { notice } from "../shell/notice.js";
import { linkTo } from "../shell/router.js";
import { setPuzzleText, template } from "../shell/template.js";
import { setupParams } from "./list.js";
import { guardedListener, withProgress } from "./requests.js";

/**
 * @import { Deck } from "./types.js"
 *
 * @typedef {object} Offer
 * @property {string} name
 * @property {number} rows
 * @property {string[]} languages
 * @property {{ language: string, text: string }[]} samples
 * @property {boolean} mine
 * @property {Deck | null} held the copy that this key has already
 */

const markup = template(`
  <div>
    <main class="page decks-copy">
      <header class="stack">
        <p class="muted" data-t="decks.copy.from"></p>
        <h1><bdi data-part="name"></bdi></h1>
        <p data-part="facts"></p>
      </header>
      <section class="card stack">
        <h2 data-t="decks.copy.samples"></h2>
        <ul class="stack" data-part="samples"></ul>
      </section>
      <p role="status" data-part="status" data-t="decks.copy.help"></p>
      <p class="problem" role="alert" data-part="problem"></p>
      <button type="button" class="primary big" data-part="take" data-icon="copy"
        data-t="decks.copy.take"></button>
      <div class="row" data-part="onward" hidden>
        <a class="button primary" data-part="play" data-icon="play" data-t="decks.play"></a>
        <a class="button" href="./?page=desk" data-t="shell.desk"></a>
      </div>
    </main>
  </div>`);
const sampleMarkup = template(`<li></li>`);

export async function page() {
  const body = { secret: location.hash.match(/\w{1,100}/)?.[0] ?? "" };
  /** @type {Offer | null} */
  const offer = await api("api/deck-copies/preview", { body }).catch((error) => {
    if (error instanceof ApiError && error.code === "not_found") return null;
    throw error;
  });
  if (!offer) return notice({ title: t("decks.copy.gone"), text: t("decks.copy.gone.why") });

  const { root, part } = markup();
  root.prepend(masthead());
  const languages = new Intl.ListFormat(locale).format(offer.languages.map(languageName));
  part("name").textContent = offer.name;
  part("facts").textContent = `${t("decks.rows", { count: offer.rows })} · ${languages}`;
  for (const { text, language } of offer.samples) {
    const sample = sampleMarkup().root;
    setPuzzleText(sample, text, language);
    part("samples").append(sample);
  }

  /**
   * @param {Deck} deck
   * @param {string} status
   */
  function showHeld(deck, status) {
    part("status").textContent = t(`decks.copy.${status}`, { name: deck.name });
    part("play", HTMLAnchorElement).href = linkTo(setupParams(deck));
    part("take").hidden = true;
    part("onward").hidden = false;
  }

  if (offer.held) showHeld(offer.held, offer.mine ? "mine" : "held");
  part("take").onclick = guardedListener(part("problem"), async () => {
    const taken = await withProgress(() => api("api/deck-copies", { body }));
    showHeld(taken.deck, taken.new ? "taken" : "held");
    part("play").focus();
    offerRecoverySheet();
  });
  return root;
}
