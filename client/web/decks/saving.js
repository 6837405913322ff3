// Saves a previewed lesson: as a new deck, into one, or in its place.

import { toast } from "../shell/announce.js";
import { confirmAction } from "../shell/dialogs.js";
import { locale, t } from "../shell/i18n.js";
import { navigate } from "../shell/router.js";
import { template } from "../shell/template.js";
import { reporting, upload } from "./requests.js";

/** @import { Deck, Preview, Source } from "./shapes.js" */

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
 * @param {{ decks: Deck[], language: () => string, saved: () => Promise<void> }} page
 */
export function saveForm(source, preview, { decks, language, saved }) {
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
    const isEdited = method === "PUT" && deck.id === source.editing?.deck.id;
    target.add(new Option(label, label, false, isEdited));
  }
  part("targetField").hidden = !own.length;
  name.value = unusedName(source.name, own);
  const choice = () => choices[target.selectedIndex - 1];

  function draw() {
    part("nameField").hidden = name.disabled = choice() !== undefined;
    const edited = choice() && choice().deck.id === source.editing?.deck.id;
    filter.checked = Boolean(choice()?.deck.school_filter || (preview.school_filter && !edited));
  }

  /** @returns {Promise<Deck | null>} */
  async function save() {
    const fields = { school_filter: String(filter.checked) };
    if (!choice()) return upload("POST", "api/decks", source, { ...fields, name: name.value });
    const { method, deck } = choice();
    const path = `api/decks/${deck.id}/sentences`;
    if (method === "POST") return upload(method, path, source, fields);
    if (deck.id === source.editing?.deck.id) {
      return upload(method, path, source, { ...fields, revision: source.editing.revision });
    }
    return (await mayReplace(deck)) ? upload(method, path, source, fields) : null;
  }

  if (!preview.languages.some(({ playable }) => playable.count)) part("play").remove();
  let playing = false;
  part("play").onclick = part("save").onclick = (event) => {
    playing = event.currentTarget === part("play");
  };
  root.onsubmit = reporting(part("problem"), async () => {
    const deck = await save();
    if (!deck) return;
    toast(t("decks.saved", { name: deck.name }), "good");
    if (playing) navigate({ page: "new", kind: "class", deck: deck.id, language: language() });
    else await saved();
  });
  target.onchange = draw;
  draw();
  return root;
}

/** @param {Deck} deck */
function mayReplace({ name, size }) {
  return confirmAction({
    title: t("decks.save.replace", { name }),
    text: t("decks.lost", { count: size }),
    action: t("decks.save.replace.yes"),
  });
}

/**
 * @param {string | undefined} wanted
 * @param {Deck[]} own
 */
function unusedName(wanted, own) {
  const date = new Date().toLocaleDateString(locale, { dateStyle: "medium" });
  const stem = wanted?.slice(0, MAX_NAME_LENGTH - 6) || t("decks.defaultName", { date });
  const taken = new Set(own.map((deck) => deck.name));
  let name = stem;
  for (let number = 2; taken.has(name); number += 1) name = `${stem} (${number})`;
  return name;
}
