// The form for a new room.

import { createRoom } from "../room/create.js";
import { api, serverInfo } from "../shell/api.js";
import { explain, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { linkTo } from "../shell/router.js";
import { recall } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { companyFields } from "./company.js";
import { contentFields } from "./content.js";

const KINDS = ["friends", "class", "practice"];

const markup = template(`
  <div>
    <main class="page setup">
      <h1 data-part="title"></h1>
      <nav class="setup-kinds" data-part="kinds" data-t-label="setup.kinds"></nav>
      <form class="stack" data-part="form">
        <div class="setup-submit">
          <p class="problem" role="alert" data-part="problem"></p>
          <button class="primary big" data-part="create"></button>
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

/** @param {URLSearchParams} params */
export async function page(params) {
  const kind = KINDS.find((name) => name === params.get("kind")) ?? "friends";
  const [info, decks, classes] = await Promise.all([
    serverInfo(),
    api("api/decks"),
    kind === "class" ? api("api/classes") : [],
  ]);
  const content = await contentFields(info.modes, decks, params);
  const company = companyFields(kind, classes, params);
  const host = nameMarkup();
  const name = host.part("name", HTMLInputElement);
  name.value = recall("name", "");
  if (kind === "friends") company.fields.prepend(host.root);

  const { root, part } = markup();
  root.prepend(masthead());
  part("title").textContent = t(`setup.title.${kind}`);
  part("kinds").append(...KINDS.map((other) => kindLink(other, kind, params)));
  part("form").prepend(content.element, company.element);
  const create = part("create", HTMLButtonElement);
  create.textContent = t(kind === "practice" ? "setup.start" : "setup.create");

  part("form").onsubmit = async (event) => {
    event.preventDefault();
    create.disabled = true;
    const settings = { kind, ...company.read(), ...content.read() };
    try {
      await createRoom(settings, kind === "friends" ? name.value.trim() : "");
    } catch (error) {
      part("problem").textContent = explain(error);
      create.disabled = false;
    }
  };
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
  if (kind === current) root.ariaCurrent = "page";
  return root;
}
