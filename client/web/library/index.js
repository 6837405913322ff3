// The library: find sentences, tick some, and play, print or copy them.

import { guardedListener } from "../decks/requests.js";
import { api } from "../shell/api.js";
import { explainError, languageName, loadStrings, t } from "../shell/i18n.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { linkTo, navigate } from "../shell/router.js";
import { template } from "../shell/template.js";
import { queryOf } from "../tags/choosers.js";
import { keepPicked } from "../tags/picked.js";
import { openWorksheet } from "../worksheet/open.js";
import { offerCopy } from "./copy-dialog.js";
import { searchForm } from "./search-form.js";
import { sentenceRow } from "./sentence-row.js";
import { wordList } from "./word-list.js";

/**
 * @import { Deck } from "../decks/types.js"
 * @import { Found, Results } from "./types.js"
 */

const PAGE_SIZE = 50;
const MAX_TICKED = 200; // as a match has rounds
const TYPING_PAUSE_MS = 200;

const markup = template(`
  <div>
    <main class="page library">
      <header>
        <h1 data-t="shell.library"></h1>
        <p class="muted" data-part="origin" data-t="library.origin"></p>
      </header>
      <section class="card stack" data-part="results">
        <div class="row spread">
          <h2 aria-live="polite" data-part="found"></h2>
          <button type="button" class="compact" data-part="tickAll" data-t="library.tickAll"></button>
          <button type="button" class="compact" data-part="reset" data-t="library.reset"></button>
        </div>
        <p class="muted" data-part="racing" data-t="library.racing" hidden></p>
        <ul class="library-rows" data-part="rows"></ul>
        <button type="button" data-part="more" data-t="library.more"></button>
      </section>
      <div class="library-actions">
        <p class="problem" role="alert" data-part="problem"></p>
        <p class="row" data-part="copied" hidden>
          <span role="status" data-part="copiedTo"></span>
          <a href="./?page=decks" data-t="library.copy.see"></a>
        </p>
        <p class="row" data-part="tickedBar">
          <b role="status" data-part="ticked"></b>
          <button type="button" class="compact" data-part="untick" data-t="library.untick"></button>
        </p>
        <button type="button" class="primary big" data-part="play" data-icon="play"
          data-t="library.play"></button>
        <button type="button" data-part="print" data-t="library.print"></button>
        <button type="button" data-part="copy" data-t="library.copy"></button>
      </div>
    </main>
  </div>`);

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  /** @type {[Deck[], unknown, unknown]} */
  const [decks] = await Promise.all([api("api/decks"), loadStrings("tags"), loadStrings("decks")]);
  const libraryFirst = [...decks].sort((a, b) => Number(b.bundled) - Number(a.bundled));
  const form = searchForm(libraryFirst, params);
  const words = wordList();
  const { root, part } = markup();
  root.prepend(masthead(deskLink()));
  part("results").before(form.element, words.element);
  const kind = params.get("kind") ?? "class";

  /** @type {Map<string, Found>} By text. A new search keeps them, in one deck and language. */
  const ticked = new Map((history.state?.ticked ?? []).map(byText));
  /** @type {ReturnType<typeof sentenceRow>[]} */
  let rows = [];
  let [total, passed, latest, timer] = [0, 0, 0, 0];
  const place = () => `${form.deck().id} ${form.read().language}`;
  let tickedIn = place();

  /**
   * @param {string} route
   * @param {Record<string, string>} [more]
   */
  const ask = (route, more) =>
    api(`api/decks/${form.deck().id}/${route}?${queryOf({ ...form.read(), ...more })}`, { signal });

  function keepInAddress() {
    const deck = form.deck().bundled ? "" : form.deck().id;
    const query = queryOf({ page: "library", kind, deck, ...form.read() });
    history.replaceState({ ticked: [...ticked.values()] }, "", `./?${query}`);
  }

  async function search() {
    clearTimeout(timer);
    const turn = ++latest;
    if (tickedIn !== place()) ticked.clear();
    tickedIn = place();
    const asked = form.read();
    const hasWords = form.deck().bundled && asked.topics;
    const [results, counts, listed] = await Promise.all([
      ask("search", { limit: String(PAGE_SIZE) }),
      ask("tags"),
      hasWords ? api(`api/words?${queryOf(asked)}`, { signal }) : [],
    ]);
    if (turn !== latest) return;
    form.tags.offer(counts, true);
    words.show(listed, asked, linkTo({ ...setupParams(), mode: "vocabulary" }));
    part("origin").hidden = !form.deck().bundled;
    part("racing").hidden = true;
    part("problem").textContent = "";
    [rows, passed] = [[], 0];
    part("rows").replaceChildren();
    append(results);
  }

  /** @param {Results} results */
  function append(results) {
    for (const sentence of results.sentences) {
      const row = sentenceRow(sentence, form.read().hint);
      row.tick.onchange = () => {
        if (!ticked.delete(sentence.text)) tick([sentence]);
        drawTicks();
      };
      rows.push(row);
      part("rows").append(row.element);
    }
    total = results.total;
    passed += PAGE_SIZE;
    if (results.racing) part("racing").hidden = false;
    part("found").textContent = total ? t("library.found", { count: total }) : t("library.none");
    part("more").hidden = passed >= total;
    part("tickAll").hidden = !total;
    part("reset").hidden = total > 0;
    drawTicks();
  }

  /** @param {Found[]} sentences */
  function tick(sentences) {
    const fresh = sentences.filter(({ text }) => !ticked.has(text));
    const room = MAX_TICKED - ticked.size;
    for (const sentence of fresh.slice(0, room)) ticked.set(sentence.text, sentence);
    if (fresh.length > room) part("problem").textContent = t("library.most", { most: MAX_TICKED });
  }

  function drawTicks() {
    for (const row of rows) row.tick.checked = ticked.has(row.sentence.text);
    if (ticked.size < MAX_TICKED) part("problem").textContent = "";
    part("ticked").textContent = t("library.ticked", { number: ticked.size });
    part("tickedBar").hidden = ticked.size === 0;
    for (const name of ["play", "print", "copy"]) {
      part(name, HTMLButtonElement).disabled = !(total || ticked.size);
    }
    keepInAddress();
  }

  /** @returns {Promise<Found[]>} */
  const firstFound = async () => (await ask("search", { limit: String(MAX_TICKED) })).sentences;
  const chosen = async () => (ticked.size ? [...ticked.values()] : firstFound());

  /** Settings cannot hold the words of a search, so its sentences are picked too. */
  async function pickedTexts() {
    return ticked.size || form.read().q ? (await chosen()).map(({ text }) => text) : [];
  }

  function setupParams() {
    const { language, level, topics, grammar } = form.read();
    const asked = { page: "new", kind, deck: form.deck().id, language, level, topics, grammar };
    return Object.fromEntries(queryOf(asked));
  }

  /** @param {() => Promise<unknown>} action */
  const guarded = (action) => guardedListener(part("problem"), action);
  const searchNow = () =>
    search().catch((error) => {
      if (!signal.aborted) part("problem").textContent = explainError(error);
    });

  form.element.onchange = ({ target }) => {
    // Leaving the search field must not redraw the row that is being tapped.
    if (/** @type {HTMLInputElement} */ (target).type !== "search") searchNow();
  };
  form.element.oninput = ({ target }) => {
    if (/** @type {HTMLInputElement} */ (target).type !== "search") return;
    clearTimeout(timer);
    timer = setTimeout(searchNow, TYPING_PAUSE_MS);
  };
  form.element.onsubmit = guarded(searchNow);
  part("reset").onclick = () => {
    form.clear();
    searchNow();
  };
  part("more").onclick = guarded(async () => {
    const [turn, shown] = [latest, rows.length];
    const results = await ask("search", { offset: String(passed), limit: String(PAGE_SIZE) });
    if (turn !== latest) return;
    append(results);
    rows[shown]?.tick.focus();
  });
  part("tickAll").onclick = guarded(async () => {
    const turn = latest;
    const found = await firstFound();
    if (turn !== latest) return;
    tick(found);
    drawTicks();
    if (total > MAX_TICKED) part("problem").textContent = t("library.most", { most: MAX_TICKED });
  });
  part("untick").onclick = () => {
    ticked.clear();
    drawTicks();
    part("play").focus();
  };
  part("play").onclick = guarded(async () => {
    const [texts, setup] = [await pickedTexts(), setupParams()];
    if (!texts.length) return navigate(setup);
    const picked = keepPicked({ deck: setup.deck, language: setup.language, texts });
    const rounds = ticked.size ? { rounds: String(ticked.size) } : null;
    navigate({ page: "new", kind, deck: setup.deck, language: setup.language, picked, ...rounds });
  });
  part("print").onclick = guarded(async () => {
    const [picked, { language, hint, school_filter }] = [await pickedTexts(), form.read()];
    // With no deck named, a topic's word list joins the library's sentences.
    const deck = !form.deck().bundled || picked.length ? form.deck().id : null;
    const which = picked.length ? { picked } : form.tags.settings();
    openWorksheet({ deck, language, hint, school_filter: school_filter === "true", ...which });
  });
  part("copy").onclick = guarded(async () => {
    const name = [languageName(form.read().language), ...form.tags.names()].join(" · ");
    await offerCopy(await chosen(), name, (deck) => {
      part("copied").hidden = false;
      part("copiedTo").textContent = t("library.copy.done", { name: deck.name });
    });
  });

  await search();
  return root;
}

/**
 * @param {Found} sentence
 * @returns {[string, Found]}
 */
function byText(sentence) {
  return [sentence.text, sentence];
}
