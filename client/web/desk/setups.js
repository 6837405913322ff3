// Saved set-ups: opening a room from one, and changing or deleting it.

import { guardedListener as guardedInForm } from "../decks/requests.js";
import { offerHomework } from "../homework/set/offer.js";
import { guardedListener } from "../reports/actions.js";
import { deckTitle, gameTitle } from "../reports/labels.js";
import { enterAsHost } from "../room/create.js";
import { MAX_NAME_LENGTH } from "../saved-setups/save.js";
import { api } from "../shell/api.js";
import { confirmAction, openDialog } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { control } from "./shelf.js";

/**
 * @import { Entry } from "./shelf.js"
 * @import { Desk, Setup } from "./types.js"
 */

const formMarkup = template(`
  <form class="stack">
    <label class="field">
      <span data-t="desk.setup.name"></span>
      <input data-part="name" dir="auto" autocomplete="off" required pattern=".*\\S.*">
    </label>
    <label class="field" data-part="deckField">
      <span data-t="desk.setup.deck"></span><select data-part="deck"></select>
    </label>
    <label class="field" data-part="classField">
      <span data-t="reports.class"></span>
      <select data-part="class"><option value="" data-t="reports.class.none"></option></select>
    </label>
    <p class="problem" role="alert" data-part="problem"></p>
    <div class="row spread">
      <button class="primary" data-t="desk.setup.keep"></button>
      <button type="button" class="danger" data-part="delete" data-icon="trash"
        data-t="desk.setup.delete"></button>
    </div>
  </form>`);

/**
 * @param {Setup} setup
 * @param {Desk} desk
 * @param {() => Promise<void>} refresh
 * @returns {Entry}
 */
export function setupEntry(setup, desk, refresh) {
  const { id, name, settings } = setup;
  const deck = desk.decks.find((own) => own.id === settings.deck);
  const schoolClass = desk.classes.find((own) => own.id === settings.class_id);
  const problems = [
    settings.deck && !deck ? t("desk.setup.deckGone", { name: setup.deck_name }) : "",
    settings.class_id && !schoolClass ? t("desk.setup.classGone") : "",
  ];
  const problem = problems.join(" ").trim();
  const source = setup.own_list ? t("desk.ownList") : deckTitle(deck?.name ?? setup.deck_name);

  const open = guardedListener(async () => {
    const ticket = await api(`api/setups/${id}/rooms`, { method: "POST" }).catch(async (error) => {
      await refresh(); // its deck or class may have been deleted in another tab
      throw error;
    });
    enterAsHost(ticket);
  });
  const assign = guardedListener(() => offerHomework({ setup: id }, { ...settings, name }));
  const change = () => showForm(setup, desk, refresh);
  return {
    name,
    badge: schoolClass?.name ?? (settings.kind === "class" ? "" : t(`desk.kind.${settings.kind}`)),
    facts: [source, gameTitle(settings)].filter(Boolean).join(" · "),
    problem,
    controls: () => [
      ...(problem ? [] : [control(t("desk.setup.open"), open, { of: name, primary: true })]),
      ...(problem ? [] : [control(t("desk.setup.homework"), assign, { of: name })]),
      control(t("desk.setup.change"), change, { of: name }),
    ],
  };
}

/**
 * @param {Setup} setup
 * @param {Desk} desk
 * @param {() => Promise<void>} refresh
 */
function showForm({ id, name, settings, own_list, deck_name }, { decks, classes }, refresh) {
  const { root, part } = formMarkup();
  const path = `api/setups/${id}`;
  const typed = part("name", HTMLInputElement);
  typed.value = name;
  typed.maxLength = MAX_NAME_LENGTH;

  // As in the form for a new room, the starter deck is no deck in particular.
  const deck = part("deck", HTMLSelectElement);
  const present = settings.deck ?? "";
  for (const own of decks) {
    deck.add(new Option(deckTitle(own.name), own.bundled && own.id !== present ? "" : own.id));
  }
  if (present && !decks.some((own) => own.id === present)) {
    deck.add(new Option(t("desk.setup.deleted", { name: deck_name }), present), 0);
  }
  deck.value = present;
  part("deckField").hidden = own_list;

  const schoolClass = part("class", HTMLSelectElement);
  for (const own of classes) {
    schoolClass.add(new Option(own.name, own.id, false, own.id === settings.class_id));
  }
  part("classField").hidden = !settings.class_id && (settings.kind !== "class" || !classes.length);

  const dialog = openDialog(t("desk.setup.title"), root);
  typed.focus();
  root.onsubmit = guardedInForm(part("problem"), async () => {
    const body = {
      name: typed.value,
      deck: deck.value === present ? undefined : deck.value || null,
      class_id: schoolClass.value || null,
    };
    await api(path, { method: "PATCH", body });
    dialog.close();
    await refresh();
  });
  part("delete").onclick = guardedListener(async () => {
    dialog.close();
    const agreed = await confirmAction({
      title: t("desk.setup.delete.title", { name }),
      text: t("desk.setup.delete.text"),
      action: t("desk.setup.delete"),
    });
    if (agreed) await api(path, { method: "DELETE" }).finally(refresh);
  });
}
