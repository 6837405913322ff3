// Saves a previewed lesson: as a new deck, into one, or in its place.

import { offerRecoverySheet } from "../recovery/offer.js";
import { toast } from "../shell/announce.js";
import { api } from "../shell/api.js";
import { confirmAction } from "../shell/dialogs.js";
import { region, t } from "../shell/i18n.js";
import { navigate } from "../shell/router.js";
import { template } from "../shell/template.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { asSource } from "./editor.js";
import { dropPasted } from "./lesson-form.js";
import { setupParams } from "./list.js";
import { mergeDraft } from "./merge-draft.js";
import { guardedListener, upload, withProgress } from "./requests.js";

/** @import { Deck, Draft, Preview, Source, Table } from "./types.js" */

const MAX_NAME_LENGTH = 80;

const markup = template(`
  <form class="card stack decks-save">
    <h2 data-t="decks.save.title"></h2>
    <label class="field" data-part="targetField">
      <span data-t="decks.save.target"></span>
      <select data-part="target"><option data-t="decks.save.new"></option></select>
    </label>
    <label class="field" data-part="nameField">
      <span data-t="decks.name"></span>
      <input data-part="name" maxlength="${MAX_NAME_LENGTH}" dir="auto" autocomplete="off" required>
    </label>
    <label class="check">
      <input type="checkbox" data-part="filter"><span data-t="decks.save.filter"></span>
    </label>
    <p class="problem" role="alert" data-part="problem"></p>
    <button class="primary big" data-part="play" data-icon="play" data-t="decks.save.play"></button>
    <button data-part="save" data-t="decks.save"></button>
  </form>`);

/**
 * @param {Source} source
 * @param {Preview} preview
 * @param {{ decks: Deck[], language: () => string, checked: () => Source, saved: () => void,
 *   start: () => Promise<void>, edit: (draft: Draft) => Promise<void> }} page
 */
export function saveForm(source, preview, { decks, language, checked, saved, start, edit }) {
  const { root, part } = markup();
  const target = part("target", HTMLSelectElement);
  const name = part("name", HTMLInputElement);
  const filter = part("filter", HTMLInputElement);
  const own = decks.filter((deck) => deck.mine);
  const choices = ["POST", "PUT"].flatMap((method) => own.map((deck) => ({ method, deck })));
  for (const { method, deck } of choices) {
    const label = t(method === "PUT" ? "decks.save.replace" : "decks.save.add", {
      name: deck.name,
    });
    target.add(new Option(label, label, false, method === "PUT" && deck.id === source.draft?.id));
  }
  part("targetField").hidden = !own.length;
  const isUnit = preview.shape?.separator === "textbook";
  const title = preview.skipped.first.find(
    ({ line, code }) => isUnit && line === 1 && code === "title",
  );
  name.value = unusedName(source.name ?? title?.excerpt, own);
  const choice = () => choices[target.selectedIndex - 1];

  const { draft } = source;
  const isEdited = () => choice()?.method === "PUT" && choice().deck.id === draft?.id;
  const brings = () => preview.school_filter && !isEdited();

  function draw() {
    part("nameField").hidden = name.disabled = choice() !== undefined;
    filter.checked = Boolean(choice()?.deck.school_filter || brings());
  }

  /** @returns {Promise<Deck | null>} */
  async function save() {
    const school_filter = String(filter.checked);
    if (!choice())
      return upload("POST", "api/decks", checked(), { school_filter, name: name.value });
    const { method, deck } = choice();
    // A box left as it was says nothing, as another device may have switched the filter since.
    /** @type {Record<string, string>} */
    const fields = filter.checked === deck.school_filter && !brings() ? {} : { school_filter };
    const path = `api/decks/${deck.id}/sentences`;
    if (draft?.opened && isEdited()) return saveEdits(draft, draft.opened, path, fields);
    if (method === "PUT" && !(await mayReplace(deck))) return null;
    return upload(method, path, checked(), fields);
  }

  /**
   * @param {Draft} mine
   * @param {{ table: Table, revision: string }} base
   * @param {string} path
   * @param {Record<string, string>} fields
   */
  async function saveEdits(mine, base, path, fields) {
    try {
      return await upload("PUT", path, checked(), { ...fields, revision: base.revision });
    } catch (error) {
      if (Object(error).code !== "deck_changed") throw error;
    }
    const opened = await withProgress(() => api(path));
    const both = { ...mine, opened, ...mergeDraft(mine, base.table, opened.table) };
    const relabelled = source.choices?.languages; // they may no longer fit the columns
    if (!relabelled && !both.rows.some(({ clash }) => clash)) {
      const merged = { ...asSource(both), checks: checked().checks };
      return upload("PUT", path, merged, { ...fields, revision: opened.revision });
    }
    keepDraft(both);
    toast(t("decks.edit.merged"));
    await edit(both);
    return null;
  }

  let toPlay = false;
  part("play").onclick = part("save").onclick = (event) => {
    toPlay = event.currentTarget === part("play");
  };
  root.onsubmit = guardedListener(part("problem"), async () => {
    const deck = await save();
    if (!deck) return;
    if (draft) dropDraft(draft);
    dropPasted(source.pasted);
    saved();
    toast(t("decks.saved", { name: deck.name }), "good");
    offerRecoverySheet();
    if (toPlay) navigate({ ...setupParams(deck), language: language() });
    else await start();
  });
  target.onchange = draw;
  draw();
  return root;
}

/** @param {Deck} deck */
function mayReplace({ name, rows }) {
  return confirmAction({
    title: t("decks.save.replace", { name }),
    text: t("decks.lost", { count: rows }),
    action: t("decks.save.replace.yes"),
  });
}

/**
 * @param {string | undefined} wanted
 * @param {Deck[]} own
 */
function unusedName(wanted, own) {
  const date = new Date().toLocaleDateString(region, { dateStyle: "medium" });
  const stem = wanted?.slice(0, MAX_NAME_LENGTH - 6) || t("decks.defaultName", { date });
  const taken = new Set(own.map((deck) => deck.name));
  let name = stem;
  for (let number = 2; taken.has(name); number += 1) name = `${stem} (${number})`;
  return name;
}
