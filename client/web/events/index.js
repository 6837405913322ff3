// An event, for its organiser.

import { tableTools } from "../certificates/table-tools.js";
import { offerRecoverySheet } from "../recovery/offer.js";
import { api } from "../shell/api.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { askForText, confirmAction } from "../shell/dialogs.js";
import { loadFeature, loadModule } from "../shell/features.js";
import { t } from "../shell/i18n.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { navigate } from "../shell/router.js";
import { template } from "../shell/template.js";
import { finalCard } from "./final.js";
import { heatsCard } from "./heats.js";
import { showHallLink } from "./links.js";
import { pupilTable } from "./pupils.js";
import { acting, keepAsking } from "./requests.js";
import { describeProgramme } from "./wording.js";

/** @import { Overview } from "./types.js" */

const ASK_EVERY_MS = 4000;
const RULES = ["same", "average", "early", "ties", "rulings"];

const markup = template(`
  <div>
    <main class="page event">
      <header class="row spread">
        <div>
          <h1><bdi data-part="name"></bdi></h1>
          <p class="muted" data-part="programme"></p>
        </div>
        <button type="button" class="primary" data-part="hall" data-icon="play"
          data-t="events.hall"></button>
      </header>
      <p class="problem" role="status" data-part="problem"></p>
      <section class="card stack" data-part="pupils">
        <div class="row spread" data-part="pupilsHead"><h2 data-t="events.pupils"></h2></div>
      </section>
      <details class="card">
        <summary data-t="events.rules"></summary>
        <ul class="event-rules" data-part="rules"></ul>
      </details>
      <div class="row spread">
        <button type="button" data-part="rename" data-t="events.rename"></button>
        <button type="button" class="danger" data-part="delete" data-icon="trash"
          data-t="events.delete"></button>
      </div>
    </main>
  </div>`);
const ruleMarkup = template(`<li></li>`);

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const id = params.get("id");
  if (!id) return (await loadFeature("setup", loadModule("events/form.js"))).form(params, signal);
  const path = `api/events/${encodeURIComponent(id)}`;
  /** @type {[Overview, { id: string, name: string }[]]} */
  let [event, classes] = await Promise.all([api(path, { signal }), api("api/classes")]);
  ignoreDoubleClicks(signal);

  const { root, part } = markup();
  const ask = () => api(path, { signal });
  const refresh = keepAsking(ask, draw, part("problem"), ASK_EVERY_MS, signal);
  const heats = heatsCard({ path, refresh }, classes);
  const final = finalCard({ path, refresh });
  const pupils = pupilTable();
  root.prepend(masthead(deskLink()));
  part("pupils").before(heats.root, final.root);
  part("pupils").append(pupils.root);
  part("pupilsHead").append(await tableTools(event));
  for (const rule of RULES) {
    part("rules").appendChild(ruleMarkup().root).textContent = t(`events.rule.${rule}`);
  }

  /** @param {Overview} now */
  function draw(now) {
    event = now;
    part("name").textContent = event.name;
    part("programme").textContent = describeProgramme(event.programme);
    part("pupils").hidden = event.standings.length === 0;
    heats.draw(event);
    final.draw(event);
    pupils.draw(event.standings);
  }

  part("hall").onclick = acting(() => showHallLink(path));
  part("rename").onclick = acting(async () => {
    const wording = { title: t("events.rename"), label: t("events.name"), value: event.name };
    const name = await askForText(wording);
    if (name) await api(path, { method: "PATCH", body: { name } }).then(refresh);
  });
  part("delete").onclick = acting(async () => {
    const title = t("events.delete.title", { name: event.name });
    const wording = { title, text: t("events.delete.text"), action: t("events.delete") };
    if (!(await confirmAction(wording))) return;
    await api(path, { method: "DELETE" });
    navigate({ page: "desk" });
  });
  draw(event);
  offerRecoverySheet();
  return root;
}
