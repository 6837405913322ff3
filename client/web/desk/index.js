// The teacher's desk: all that this browser's key has, and the ways to begin.

import { drawCharacter } from "../race/characters/index.js";
import { offerRecoverySheet } from "../recovery/offer.js";
import { api } from "../shell/api.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { loadStyle } from "../shell/features.js";
import { loadStrings, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { template } from "../shell/template.js";
import { addClass, shelves } from "./shelves.js";
import { keyCard, takeKeyFromLink } from "./teacher-key.js";

/**
 * @import { Shelf } from "./shelf.js"
 * @import { Desk } from "./types.js"
 */

const SEARCH_FROM = 15; // entries

const markup = template(`
  <div>
    <main class="page desk">
      <header class="row">
        <h1 data-t="shell.desk"></h1>
        <input type="search" data-part="search" dir="auto" data-t-label="desk.search"
          data-t-placeholder="desk.search">
        <a class="button" href="./?page=library" data-icon="eye" data-t="shell.library"></a>
        <a class="button primary" data-part="host" href="./?page=new&amp;kind=class" data-icon="plus"
          data-t="desk.host"></a>
      </header>
      <section class="stack" data-part="welcome">
        <h2 data-t="desk.welcome"></h2>
        <div class="desk-starts">
          <a class="button" href="./?page=new&amp;kind=class">
            <span data-character="rocket"></span>
            <b data-t="desk.host"></b><small data-t="desk.start.host"></small>
          </a>
          <a class="button" href="./?page=decks">
            <span data-character="owl"></span>
            <b data-t="desk.start.deck"></b><small data-t="desk.start.deck.how"></small>
          </a>
          <button type="button" data-part="addClass">
            <span data-character="octopus"></span>
            <b data-t="desk.start.class"></b><small data-t="desk.start.class.how"></small>
          </button>
        </div>
      </section>
      <p class="muted" role="status" data-part="nothing"></p>
      <div class="desk-column" data-part="top"></div>
      <div class="desk-columns" data-part="columns">
        <div class="desk-column" data-part="main"></div>
        <div class="desk-column" data-part="side"></div>
      </div>
    </main>
  </div>`);

/**
 * @param {URLSearchParams} _params
 * @param {AbortSignal} signal
 */
export async function page(_params, signal) {
  const strings = ["decks", "reports", "homework"].map(loadStrings);
  await Promise.all([...strings, loadStyle("race/style.css")]);
  await takeKeyFromLink();
  ignoreDoubleClicks(signal);
  const { root, part } = markup();
  root.prepend(masthead());
  for (const holder of root.querySelectorAll("[data-character]")) {
    holder.append(drawCharacter(holder.getAttribute("data-character")));
  }
  const search = part("search", HTMLInputElement);
  part("columns").after(keyCard(refresh));
  /** @type {Shelf[]} */
  let all = [];

  function showFound() {
    const found = all.reduce((sum, shelf) => sum + shelf.show(search.value), 0);
    part("nothing").textContent = found ? "" : t("desk.search.nothing");
  }

  async function refresh() {
    /** @type {Desk} */
    const desk = await api("api/desk", { signal });
    const { top, main, side } = shelves(desk, refresh);
    const roots = (/** @type {Shelf[]} */ some) => some.map((shelf) => shelf.root);
    part("top").replaceChildren(...roots(top));
    part("main").replaceChildren(...roots(main));
    part("side").replaceChildren(...roots(side));
    all = [...top, ...main, ...side];
    const size = all.reduce((sum, shelf) => sum + shelf.size, 0);
    const owned = size - desk.decks.filter((deck) => !deck.mine).length - desk.rooms.length;
    if (owned) offerRecoverySheet();
    part("welcome").hidden = owned > 0;
    part("host").hidden = owned === 0;
    search.hidden = size < SEARCH_FROM && !search.value;
    showFound();
  }

  search.oninput = showFound;
  part("addClass").onclick = addClass;
  // Back may bring the page out of the browser's memory, as it was before a lesson.
  addEventListener("pageshow", (event) => event.persisted && refresh().catch(() => {}), { signal });
  await refresh();
  return root;
}
