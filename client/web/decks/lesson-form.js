// Where a lesson comes in: pasted, picked as a file, or dropped.

import { recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { guardedListener } from "./requests.js";

/** @import { Source } from "./types.js" */

const DRAFT = "draft.lesson";

const markup = template(`
  <form class="card stack">
    <h2 data-t="decks.new"></h2>
    <label class="field">
      <span data-t="decks.paste"></span>
      <small data-t="decks.paste.help"></small>
      <textarea class="decks-paste" data-part="text" rows="8" dir="auto" required
        autocapitalize="off" spellcheck="false" data-t-placeholder="decks.paste.example"></textarea>
    </label>
    <p class="problem" role="alert" data-part="problem"></p>
    <div class="row">
      <button class="primary big" data-icon="eye" data-t="decks.preview"></button>
      <button type="button" data-part="choose" data-icon="plus" data-t="decks.upload"></button>
      <input type="file" data-part="file" hidden>
    </div>
    <small class="muted" data-t="decks.upload.help"></small>
  </form>`);

/** @param {(source: Source) => Promise<void>} preview */
export function lessonForm(preview) {
  const { root, part } = markup();
  const text = part("text", HTMLTextAreaElement);
  const picker = part("file", HTMLInputElement);
  text.value = recall(DRAFT, "");
  text.oninput = () => remember(DRAFT, text.value);

  root.onsubmit = guardedListener(part("problem"), () =>
    preview({ content: new Blob([text.value]), file: "pasted.txt", pasted: text.value }),
  );

  const previewFile = guardedListener(part("problem"), async () => {
    const file = picker.files?.[0];
    if (!file) return;
    picker.value = ""; // so that the same file can be picked again once it is corrected
    await preview({
      content: file,
      file: file.name,
      name: file.name.replace(/(\.[a-z]\w*)+$/i, ""),
    });
  });
  part("choose").onclick = () => picker.click();
  picker.onchange = previewFile;

  root.ondragover = (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  root.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    picker.files = event.dataTransfer.files;
    previewFile(event);
  };
  return root;
}

/** @param {string | undefined} pasted text that is now in a deck */
export function dropPasted(pasted) {
  if (pasted === recall(DRAFT, "")) remember(DRAFT, "");
}
