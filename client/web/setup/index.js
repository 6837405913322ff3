// The form for a new room.

import { offerHomework } from "../homework/set/offer.js";
import { createRoom } from "../room/create.js";
import { makeGroup } from "../saved-groups/requests.js";
import { saveSetup } from "../saved-setups/save.js";
import { api, serverInfo } from "../shell/api.js";
import { loadFeature } from "../shell/features.js";
import { explainError, locale, t } from "../shell/i18n.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { markPage } from "../shell/measure.js";
import { linkTo, navigate } from "../shell/router.js";
import { recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { openWorksheet } from "../worksheet/open.js";
import { contentFields } from "./content-fields.js";
import { groupToSetUp } from "./for-group.js";
import { itemsPreview } from "./items-preview.js";
import { matchFields } from "./match-fields.js";

const KINDS = ["friends", "class", "practice"];

const markup = template(`
  <div>
    <main class="page setup">
      <h1 data-part="title"></h1>
      <nav class="setup-kinds" data-part="kinds" data-t-label="setup.kinds"></nav>
      <form class="stack" data-part="form">
        <p class="row">
          <button type="button" data-part="print" data-t="setup.worksheet"></button>
          <span class="muted" data-t="setup.worksheet.why"></span>
        </p>
        <p class="row" data-part="groupOffer">
          <button type="button" data-part="group" data-t="setup.makeGroup"></button>
          <span class="muted" data-t="setup.makeGroup.why"></span>
        </p>
        <div class="setup-submit">
          <p class="problem" role="alert" data-part="problem"></p>
          <button class="primary big" data-part="create"></button>
          <button type="button" data-part="homework" data-t="setup.homework"></button>
          <button type="button" data-part="save" data-t="setup.save"></button>
        </div>
      </form>
    </main>
  </div>`);
const kindMarkup = template(`<a></a>`);
const nameMarkup = template(`
  <label class="field">
    <span data-t="setup.name"></span>
    <input data-part="name" maxlength="24" dir="auto" autocomplete="nickname">
  </label>`);

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const kind = KINDS.find((name) => name === params.get("kind")) ?? "friends";
  const [{ promptField }, info, decks, classes] = await Promise.all([
    loadFeature("listening"),
    serverInfo(),
    api("api/decks"),
    kind === "class" ? api("api/classes") : [],
  ]);
  const groupId = params.get("group"); // empty for a group that is yet to be made
  const forGroup = groupId !== null;
  const group = groupId ? await groupToSetUp(groupId, decks) : undefined;
  const content = await contentFields(info.modes, group?.decks ?? decks, params);
  const forHomework = params.get("for") === "homework";
  const match = matchFields(forHomework ? "homework" : kind, classes, params, group?.settings);
  const heard = params.get("prompt") ?? group?.settings.prompt;
  const prompt = promptField(kind, content.read, heard, signal);
  match.element.prepend(prompt.element);
  const host = nameMarkup();
  const name = host.part("name", HTMLInputElement);
  name.value = recall("name", "");
  if (kind === "friends" && !forGroup) match.fields.prepend(host.root);

  const { root, part } = markup();
  root.prepend(masthead(deskLink()));
  markPage("setting-up", signal);
  part("title").textContent = t(`setup.title.${forGroup ? "group" : kind}`);
  const links = KINDS.map((other) => kindLink(other, kind, params));
  part("kinds").append(...links);
  part("form").prepend(content.element, match.element);
  const create = part("create", HTMLButtonElement);
  create.textContent = t(kind === "practice" ? "setup.start" : "setup.create");
  if (forGroup) create.textContent = t(group ? "setup.saveGroup" : "setup.makeGroup");
  part("kinds").hidden = part("save").hidden = forGroup;
  if (forHomework) part("title").textContent = create.textContent = t("setup.homework");
  part("kinds").hidden ||= forHomework;
  part("homework").hidden = forGroup || forHomework || kind !== "class";
  part("groupOffer").hidden = forGroup || kind !== "friends";

  const settings = () => ({ kind, ...match.read(), ...prompt.read(), ...content.read() });
  const outlook = itemsPreview(content, settings, keepInAddress);

  // The address holds what is played, so that a reload, Back and the other tabs find it again.
  function keepInAddress() {
    for (const [key, value] of Object.entries({ ...content.params(), ...prompt.params() })) {
      if (value) params.set(key, value);
      else params.delete(key);
    }
    history.replaceState(null, "", linkTo(Object.fromEntries(params)));
    for (const [place, link] of links.entries()) {
      link.setAttribute("href", linkTo({ ...Object.fromEntries(params), kind: KINDS[place] }));
    }
  }

  part("form").oninput = part("form").onchange = () => {
    part("problem").textContent = "";
    keepInAddress();
    outlook.soon();
  };
  outlook.soon();

  const form = part("form", HTMLFormElement);

  /**
   * A listener that acts on the settings, if they can be played.
   * @param {HTMLButtonElement} button
   * @param {(chosen: Record<string, unknown>) => Promise<boolean>} act says whether it left the page
   */
  const withSettings = (button, act) => async (/** @type {Event} */ event) => {
    event.preventDefault();
    button.disabled = true;
    try {
      const obstacle = await outlook.check();
      part("problem").textContent = obstacle;
      if (!obstacle && form.reportValidity()) {
        keepInAddress();
        remember("learning", content.params().language);
        if (await act({ ...settings(), ...outlook.ticks() })) return;
      }
    } catch (error) {
      part("problem").textContent = explainError(error);
    }
    button.disabled = false;
  };

  /** @param {Record<string, unknown>} chosen */
  async function keepAsGroup(chosen) {
    const asked = { name_language: locale, ...chosen };
    await group?.save(asked);
    const id = groupId || (await makeGroup({ settings: asked }))?.id;
    if (id) navigate({ page: "group", id });
    return Boolean(id);
  }

  part("group").onclick = withSettings(part("group", HTMLButtonElement), keepAsGroup);
  part("print").onclick = withSettings(part("print", HTMLButtonElement), async (chosen) => {
    openWorksheet(chosen);
    return true;
  });
  form.onsubmit = withSettings(create, async (chosen) => {
    if (forGroup) return keepAsGroup(chosen);
    if (forHomework) return setAsHomework(chosen);
    await createRoom(chosen, kind === "friends" ? name.value.trim() : "");
    return true;
  });

  /** @param {Record<string, unknown>} chosen */
  const titleOf = (chosen) => named(decks, chosen.deck) ?? t(`mode.${chosen.mode}`);
  part("save").onclick = withSettings(part("save", HTMLButtonElement), async (chosen) => {
    const suggestion = [named(classes, chosen.class_id), titleOf(chosen)]
      .filter(Boolean)
      .join(" · ");
    await saveSetup({ settings: { name_language: locale, ...chosen } }, suggestion);
    return false;
  });

  /** @param {Record<string, unknown>} chosen */
  async function setAsHomework(chosen) {
    const source = { settings: { name_language: locale, ...chosen, paced: true } };
    await offerHomework(source, { ...chosen, name: titleOf(chosen) });
    return false;
  }

  part("homework").onclick = withSettings(part("homework", HTMLButtonElement), setAsHomework);
  return root;
}

/**
 * @param {string} kind
 * @param {string} current
 * @param {URLSearchParams} params
 */
function kindLink(kind, current, params) {
  const { root } = kindMarkup();
  root.textContent = t(`setup.kind.${kind}`);
  root.setAttribute("href", linkTo({ ...Object.fromEntries(params), kind }));
  if (kind === current) root.setAttribute("aria-current", "page");
  return root;
}

/**
 * @param {{ id: string, name: string }[]} all
 * @param {unknown} id
 */
function named(all, id) {
  return all.find((own) => own.id === id)?.name;
}
