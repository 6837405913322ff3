// A teacher's decks: from a lesson, through its preview, to a room.

import { ApiError, api } from "../shell/api.js";
import { t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { template } from "../shell/template.js";
import { columnsQuestion } from "./columns.js";
import { editor } from "./editor.js";
import { keyCard, takeKeyFromLink } from "./key.js";
import { lessonForm } from "./lesson.js";
import { deckList } from "./list.js";
import { previewCard } from "./preview.js";
import { upload, withProgress } from "./requests.js";
import { saveForm } from "./saving.js";

/** @import { Deck, Preview, Source, Table } from "./shapes.js" */

const markup = template(`
  <div>
    <main class="page decks">
      <div class="row spread">
        <h1 tabindex="-1" data-part="title"></h1>
        <button type="button" data-part="back" data-t="decks.back"></button>
      </div>
      <div class="decks-step" data-part="step"></div>
    </main>
  </div>`);
const sideMarkup = template(`<div class="decks-side"></div>`);

/**
 * @param {URLSearchParams} _params
 * @param {AbortSignal} signal
 */
export async function page(_params, signal) {
  await takeKeyFromLink();
  const { root, part } = markup();
  root.prepend(masthead());
  /** @type {{ title: string, cards: Node[] }[]} The steps taken, which keep what was typed. */
  let steps = [];
  /** @type {Deck[]} */
  let decks = [];

  function draw() {
    const { title, cards } = steps[steps.length - 1];
    part("title").textContent = title;
    part("back").hidden = steps.length === 1;
    part("step").replaceChildren(...cards);
    part("title").focus();
    scrollTo(0, 0);
  }

  /**
   * @param {string} title
   * @param {...Node} cards
   */
  function goOn(title, ...cards) {
    steps.push({ title, cards });
    draw();
  }

  const side = sideMarkup().root;

  async function refresh() {
    decks = await api("api/decks");
    side.replaceChildren(deckList(decks, { edit: editStored, refresh }), keyCard(refresh));
  }

  async function start() {
    await refresh();
    steps = [];
    goOn(t("decks.title"), lessonForm(preview), side);
  }

  /** @param {Source} source */
  async function preview(source) {
    try {
      showPreview(source, await upload("POST", "api/decks/preview", source));
    } catch (error) {
      if (!(error instanceof ApiError && error.body.columns) || source.languages) throw error;
      goOn(t("decks.columns.title"), columnsQuestion(source, error.body.rows, preview));
    }
  }

  /**
   * @param {Source} source
   * @param {Preview} found
   */
  function showPreview(source, found) {
    const { table } = found;
    const shown = previewCard(found, table && (() => edit(table, source)));
    const form = saveForm(source, found, { decks, language: shown.language, saved: start });
    goOn(t("decks.preview.title"), shown.element, form);
  }

  /**
   * @param {Table} table
   * @param {Pick<Source, "name" | "editing">} origin
   */
  function edit(table, { name, editing }) {
    const form = editor(table, (content) =>
      preview({ content, file: "edited.tsv", name, editing }),
    );
    goOn(editing ? t("decks.edit.named", { name: editing.deck.name }) : t("decks.edit"), form);
  }

  /** @param {Deck} deck */
  async function editStored(deck) {
    const { table, revision } = await withProgress(() => api(`api/decks/${deck.id}/sentences`));
    edit(table, { editing: { deck, revision } });
  }

  part("back").onclick = () => {
    steps.pop();
    draw();
  };
  addEventListener("beforeunload", (event) => steps.length > 1 && event.preventDefault(), {
    signal,
  });
  await start();
  return root;
}
