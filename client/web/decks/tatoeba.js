// Fetching a pair of languages from Tatoeba. The server does it, so it outlasts this page.

import { api } from "../shell/api.js";
import { explainError, languageOptions, locale, t } from "../shell/i18n.js";
import { recall } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { guardedListener, problemText } from "./requests.js";
import { knownLanguages } from "./shape-fields.js";

/**
 * @typedef {object} Fetch
 * @property {string[]} languages
 * @property {{ stage: string, done: number, total: number }} step
 * @property {import("./types.js").Deck | null} deck
 * @property {{ code: string, message: string, values: Record<string, string> } | null} refusal
 */

const ROUTE = "api/decks/tatoeba";
const POLL_MS = 700;

const markup = template(`
  <section class="card stack">
    <h2 data-t="decks.tatoeba"></h2>
    <p class="muted" data-t="decks.tatoeba.about"></p>
    <p data-part="barred" data-t="decks.tatoeba.barred" hidden></p>
    <form class="stack" data-part="form" hidden>
      <div class="fields">
        <label class="field">
          <span data-t="decks.tatoeba.language"></span><select data-part="first"></select>
        </label>
        <label class="field">
          <span data-t="decks.tatoeba.hints"></span><select data-part="second"></select>
        </label>
      </div>
      <div class="row">
        <button data-part="start" data-icon="download" data-t="decks.tatoeba.fetch"></button>
      </div>
    </form>
    <p role="status" data-part="status"></p>
    <div class="stack" data-part="running" hidden>
      <progress class="decks-progress" data-part="bar" data-t-label="decks.progress"></progress>
      <div class="row"><button type="button" data-part="cancel" data-t="shell.cancel"></button></div>
    </div>
    <p class="problem" role="alert" data-part="problem"></p>
  </section>`);

/**
 * @param {() => Promise<void>} onFetched
 * @param {AbortSignal} signal
 */
export function tatoebaCard(onFetched, signal) {
  const { root, part } = markup();
  const selects = ["first", "second"].map((name) => part(name, HTMLSelectElement));
  const learning = recall("learning", locale === "en" ? "de" : "en");
  for (const select of selects) select.append(...languageOptions(knownLanguages()));
  selects[0].value = learning;
  selects[1].value = [locale, "en", "de"].find((code) => code !== learning) ?? "";
  let [latest, timer] = [0, 0];

  async function poll() {
    clearTimeout(timer);
    const turn = ++latest;
    try {
      const { allowed, fetch } = await api(ROUTE, { signal });
      if (turn === latest) await draw(allowed, fetch);
    } catch (error) {
      if (signal.aborted || turn !== latest) return;
      part("problem").textContent = explainError(error);
      timer = setTimeout(poll, 5 * POLL_MS);
    }
  }

  /**
   * @param {boolean} allowed
   * @param {Fetch | null} fetch
   */
  async function draw(allowed, fetch) {
    const wasRunning = !part("running").hidden;
    const isRunning = fetch !== null && !fetch.deck && !fetch.refusal;
    part("barred").hidden = allowed;
    part("form").hidden = !allowed || isRunning;
    part("running").hidden = !isRunning;
    part("problem").textContent = fetch?.refusal ? whyFailed(fetch.refusal) : "";
    say(fetch?.deck ? t("decks.tatoeba.done", { name: fetch.deck.name }) : "", !isRunning);
    if (!fetch && wasRunning) part("problem").textContent = t("decks.tatoeba.lost");
    if (!fetch) return;
    for (const [place, code] of fetch.languages.entries()) selects[place].value = code;
    if (isRunning) {
      showStep(fetch.step);
      timer = setTimeout(poll, POLL_MS);
      return;
    }
    if (fetch.deck) await onFetched();
    await api(ROUTE, { method: "DELETE" }); // it has been told
  }

  /** @param {Fetch["step"]} step */
  function showStep({ stage, done, total }) {
    // A job that has counted nothing yet is only starting.
    say(t(`decks.stage.${total ? stage : "downloading"}`), true);
    if (total > 1) part("bar", HTMLProgressElement).value = done / total;
    else part("bar").removeAttribute("value");
  }

  /**
   * A screen reader would repeat a status that is set again.
   * @param {string} text
   * @param {boolean} isDue
   */
  function say(text, isDue) {
    if (isDue && part("status").textContent !== text) part("status").textContent = text;
  }

  part("form").onsubmit = guardedListener(part("problem"), async () => {
    const languages = selects.map(({ value }) => value);
    if (languages[0] === languages[1]) throw new Error(t("decks.tatoeba.same"));
    await api(ROUTE, { body: { languages } }).catch((error) => {
      throw error.code === "busy" ? new Error(t("decks.tatoeba.busy")) : error;
    });
    await poll();
    part("cancel").focus();
  });
  part("cancel").onclick = guardedListener(part("problem"), async () => {
    clearTimeout(timer);
    latest += 1;
    try {
      await api(ROUTE, { method: "DELETE" });
      part("running").hidden = true;
      await onFetched(); // it may have ended just in time
    } finally {
      await poll();
    }
    part("start").focus();
  });
  poll();
  return root;
}

/** @param {NonNullable<Fetch["refusal"]>} refusal */
function whyFailed(refusal) {
  const { code, message, values } = refusal;
  if (code === "download_failed") return t(`decks.tatoeba.failed.${values.kind}`);
  if (code === "no_links" || code === "unsplittable") return t("decks.tatoeba.failed.language");
  return problemText({ code, message, body: refusal });
}
