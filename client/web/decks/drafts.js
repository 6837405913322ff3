// Edits that have not been saved. They stay in this browser until they are, or are discarded.

import { confirmAction } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";

/** @import { Draft } from "./types.js" */

const markup = template(`
  <section class="card stack">
    <h2 data-t="decks.drafts"></h2>
    <ul data-part="drafts"></ul>
  </section>`);
const draftMarkup = template(`
  <li class="stack decks-deck">
    <h3><bdi data-part="name"></bdi></h3>
    <div class="row decks-actions">
      <button type="button" class="compact" data-part="resume" data-t="decks.drafts.resume"></button>
      <button type="button" class="compact danger" data-part="discard"
        data-t="decks.drafts.discard"></button>
    </div>
  </li>`);

/** @returns {Draft[]} */
const drafts = () => recall("draft.edits", []);

/** @param {string} id */
export const findDraft = (id) => drafts().find((draft) => draft.id === id);

/** @param {Draft} draft */
export function keepDraft(draft) {
  remember("draft.edits", [draft, ...drafts().filter(({ id }) => id !== draft.id)]);
}

/** @param {Draft} draft */
export function dropDraft(draft) {
  remember(
    "draft.edits",
    drafts().filter(({ id }) => id !== draft.id),
  );
}

/** @param {(draft: Draft) => void} resume */
export function draftList(resume) {
  const { root, part } = markup();
  for (const draft of drafts()) {
    const entry = draftMarkup();
    const name = draft.name || draft.rows[0]?.cells.find(Boolean) || t("decks.edit");
    entry.part("name").textContent = name;
    entry.part("resume").onclick = () => resume(findDraft(draft.id) ?? draft);
    entry.part("discard").onclick = async () => {
      const title = t("decks.drafts.discard.title", { name });
      if (!(await confirmAction({ title, action: t("decks.drafts.discard") }))) return;
      dropDraft(draft);
      root.replaceWith(draftList(resume));
    };
    part("drafts").append(entry.root);
  }
  root.hidden = !part("drafts").children.length;
  return root;
}
