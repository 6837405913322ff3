// The form for a new event: a class room's, with a name.

import { contentFields } from "../setup/content-fields.js";
import { itemsPreview } from "../setup/items-preview.js";
import { matchFields } from "../setup/match-fields.js";
import { api, serverInfo } from "../shell/api.js";
import { loadFeature } from "../shell/features.js";
import { explainError, locale } from "../shell/i18n.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { navigate } from "../shell/router.js";
import { template } from "../shell/template.js";

const markup = template(`
  <div>
    <main class="page setup">
      <h1 data-t="events.new"></h1>
      <p class="muted" data-t="events.new.text"></p>
      <form class="stack" data-part="form">
        <label class="card field" data-part="nameField">
          <span data-t="events.name"></span>
          <input data-part="name" maxlength="60" dir="auto" autocomplete="off" required
            data-t-placeholder="events.name.example">
        </label>
        <div class="setup-submit">
          <p class="problem" role="alert" data-part="problem"></p>
          <button class="primary big" data-part="create" data-t="events.create"></button>
        </div>
      </form>
    </main>
  </div>`);

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function form(params, signal) {
  const [info, decks] = await Promise.all([serverInfo(), api("api/decks")]);
  const content = await contentFields(info.modes, decks, params);
  const match = matchFields("class", [], params);
  const { promptField } = await loadFeature("listening");
  const prompt = promptField("class", content.read, params.get("prompt"), signal);
  match.element.prepend(prompt.element);
  const { root, part } = markup();
  root.prepend(masthead(deskLink()));
  part("nameField").after(content.element, match.element);

  const settings = () => ({ kind: "class", ...match.read(), ...prompt.read(), ...content.read() });
  const outlook = itemsPreview(content, settings);
  const create = part("create", HTMLButtonElement);
  part("form").oninput = part("form").onchange = () => {
    part("problem").textContent = "";
    outlook.soon();
  };
  outlook.soon();

  part("form").onsubmit = async (event) => {
    event.preventDefault();
    create.disabled = true;
    try {
      part("problem").textContent = await outlook.check();
      if (!part("problem").textContent) {
        const chosen = { name_language: locale, ...settings(), ...outlook.ticks() };
        const body = { name: part("name", HTMLInputElement).value, settings: chosen };
        return navigate({ page: "event", id: (await api("api/events", { body })).id });
      }
    } catch (error) {
      part("problem").textContent = explainError(error);
    }
    create.disabled = false;
  };
  return root;
}
