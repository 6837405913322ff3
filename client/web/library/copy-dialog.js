// Copies sentences into a new deck or one of the teacher's, as an upload of them.

import { guardedListener, upload } from "../decks/requests.js";
import { api } from "../shell/api.js";
import { openDialog } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Deck } from "../decks/types.js" */

const markup = template(`
  <form class="stack">
    <p data-part="count"></p>
    <label class="field" data-part="deckField">
      <span data-t="library.copy.into"></span>
      <select data-part="deck"><option value="" data-t="library.copy.new"></option></select>
    </label>
    <label class="field" data-part="nameField">
      <span data-t="decks.name"></span>
      <input data-part="name" maxlength="80" dir="auto" required>
    </label>
    <p class="problem" role="alert" data-part="problem"></p>
    <div class="row"><button class="primary" data-icon="copy" data-t="library.copy.do"></button></div>
  </form>`);

/**
 * @param {import("./types.js").Found[]} sentences
 * @param {string} suggestion for a new deck's name
 * @param {(deck: Deck) => void} onCopied
 */
export async function offerCopy(sentences, suggestion, onCopied) {
  /** @type {Deck[]} */
  const decks = await api("api/decks");
  const { root, part } = markup();
  const [target, name] = [part("deck", HTMLSelectElement), part("name", HTMLInputElement)];
  part("count").textContent = t("library.found", { count: sentences.length });
  target.append(...decks.filter(({ mine }) => mine).map((own) => new Option(own.name, own.id)));
  part("deckField").hidden = target.length === 1;
  name.value = suggestion.slice(0, name.maxLength);
  target.onchange = () => {
    part("nameField").hidden = name.disabled = target.value !== "";
  };
  const dialog = openDialog(t("library.copy"), root);

  root.onsubmit = guardedListener(part("problem"), async () => {
    const content = new Blob(sentences.map((own) => `${JSON.stringify(own)}\n`));
    const source = { content, file: "library.jsonl" };
    const deck = target.value
      ? await upload("POST", `api/decks/${target.value}/sentences`, source)
      : await upload("POST", "api/decks", source, { name: name.value });
    dialog.close();
    onCopied(deck);
  });
}
