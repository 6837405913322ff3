// A teacher's decks: from a lesson, through its preview, to a room.

import { offerRecoverySheet } from "../recovery/offer.js";
import { api } from "../shell/api.js";
import { loadStrings, t } from "../shell/i18n.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { newSecret } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { foldChecks } from "./cell-remarks.js";
import { checkStore, rememberedChecks, sentenceKey } from "./checks.js";
import { draftList, findDraft, keepDraft } from "./drafts.js";
import { asSource, editor } from "./editor.js";
import { lessonForm } from "./lesson-form.js";
import { deckList } from "./list.js";
import { previewCard } from "./preview.js";
import { readingStep } from "./reading-step.js";
import { upload, withProgress } from "./requests.js";
import { saveForm } from "./save-form.js";
import { tatoebaCard } from "./tatoeba.js";

/** @import { Check, Deck, Draft, Preview, Source, Table } from "./types.js" */
/** @typedef {{ title: string, cards: Node[], draft?: Draft }} Step */

const MAX_CHECKS = 2000;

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
  const { root, part } = markup();
  root.prepend(masthead(deskLink()));
  /** @type {Step[]} The steps taken, which keep what was typed. */
  let steps = [];
  /** @type {Deck[]} */
  let decks = [];
  const lessonChecks = rememberedChecks("draft.lessonChecks", MAX_CHECKS);

  function draw() {
    const { title, cards, draft } = steps[steps.length - 1];
    history.replaceState({ draft: draft?.id }, ""); // for a reload to open it again
    side.firstElementChild?.replaceWith(draftList(edit));
    part("title").textContent = title;
    part("back").hidden = steps.length === 1;
    part("step").replaceChildren(...cards);
    part("title").focus();
    scrollTo(0, 0);
  }

  /** @param {Step} step */
  function goOn(step) {
    steps.push(step);
    draw();
  }

  const side = sideMarkup().root;
  const tatoeba = tatoebaCard(refresh, signal);
  side.append(tatoeba);

  async function refresh() {
    decks = await api("api/decks");
    if (decks.some((deck) => deck.mine)) offerRecoverySheet();
    const list = deckList(decks, { edit: editStored, refresh });
    // The last card stays where it is, since moving it would take the focus from it.
    while (tatoeba.previousSibling) tatoeba.previousSibling.remove();
    side.prepend(draftList(edit), list);
  }

  async function start() {
    await refresh();
    steps = [];
    goOn({ title: t("decks.title"), cards: [lessonForm(preview), side] });
  }

  /** @param {Source} source */
  async function preview(source) {
    const step = await readingStep(source, previewCards);
    goOn({ title: t("decks.preview.title"), cards: [step], draft: source.draft });
  }

  /**
   * @param {Source} source
   * @param {Preview} found
   */
  function previewCards(source, found) {
    const { table } = found;
    /** @type {Draft | undefined} */
    let draft = source.draft;
    const checks = draft ? checksOf(draft) : lessonChecks;
    /** @type {Check[]} */
    let handedOn = checks === lessonChecks ? [] : checks.all();

    function toEditor() {
      draft = draft && (findDraft(draft.id) ?? draft);
      draft ??= draftOf(table ?? [], found.to_mend, source);
      const fresh = checksFor(found, checks.all()).filter((own) => !handedOn.includes(own));
      if (fresh.length) checksOf(draft).put(fresh);
      handedOn = checks.all();
      edit(draft);
    }

    function saved() {
      const used = new Set(checksFor(found, lessonChecks.all()));
      lessonChecks.keep(lessonChecks.all().filter((own) => !used.has(own)));
    }

    const shown = previewCard(found, checks, table && toEditor);
    const checked = () => ({ ...source, checks: checksFor(found, checks.all()) });
    const page = { decks, language: shown.language, checked, saved, start, edit };
    return [shown.element, saveForm(source, found, page)];
  }

  /** @param {Draft} draft */
  async function edit(draft) {
    if (draft.checks?.length) await writeChecksIn(draft);
    const earlier = steps.findIndex((step) => step.draft?.id === draft.id);
    if (earlier > 0) steps.length = earlier; // one editor for a draft, so Back finds no older one
    const title = draft.opened
      ? t("decks.edit.named", { name: draft.name ?? "" })
      : t("decks.edit");
    goOn({ title, cards: [editor(draft, () => preview(asSource(draft)))], draft });
    part("step").querySelector(".decks-note")?.scrollIntoView({ block: "center" });
  }

  /** @param {Deck} deck */
  async function editStored({ id, name }) {
    const unsaved = findDraft(id);
    if (unsaved) return edit({ ...unsaved, name });
    /** @type {{ table: Table, revision: string }} */
    const opened = await withProgress(() => api(`api/decks/${id}/sentences`));
    const [header, ...rows] = opened.table;
    edit({
      id,
      name,
      opened,
      header: [...header],
      rows: rows.map((cells, from) => ({ cells, from })),
    });
  }

  part("back").onclick = () => {
    steps.pop();
    const { draft } = steps[steps.length - 1];
    if (draft?.checks?.length) edit(draft);
    else draw();
  };
  const interrupted = findDraft(history.state?.draft);
  await Promise.all([start(), loadStrings("tags")]);
  if (interrupted) await edit(interrupted);
  return root;
}

/**
 * @param {Table} table
 * @param {Preview["to_mend"]} toMend
 * @param {Source} source
 * @returns {Draft}
 */
function draftOf([header, ...table], toMend, { name, pasted }) {
  const rows = table.map((cells, at) => ({
    cells,
    skipped: toMend.find(({ row }) => row === at + 1)?.skipped,
  }));
  return { id: newSecret(), name, pasted, header, rows };
}

/** @param {Draft} draft */
function checksOf(draft) {
  return checkStore(
    () => draft.checks ?? [],
    (checks) => keepDraft(Object.assign(draft, { checks })),
  );
}

/**
 * Those that are of this lesson's sentences.
 * @param {Preview} preview
 * @param {Check[]} checks
 */
function checksFor({ languages }, checks) {
  const keys = languages.flatMap(({ code, playable }) =>
    playable.first.map(({ text }) => sentenceKey({ language: code, text })),
  );
  const offered = new Set(keys);
  return checks.filter((check) => offered.has(sentenceKey(check)));
}

/**
 * So that the editor shows them, and a note stays with a sentence that is reworded.
 * @param {Draft} draft
 */
async function writeChecksIn(draft) {
  const source = { ...asSource(draft), checks: draft.checks };
  const checked = await upload("POST", "api/decks/preview", source).catch(() => null);
  if (!checked) return; // they are still sent when it is saved
  foldChecks(draft, checked);
  keepDraft(draft);
}
