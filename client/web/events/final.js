// The final on the organiser's page: what it waits for, who is in it, and how it ended.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { chooseFinalists } from "./choose-finalists.js";
import { heatTools } from "./heat-tools.js";
import { pupilTable } from "./pupils.js";

/** @import { Organising, Overview } from "./types.js" */

const markup = template(`
  <section class="card stack event-final">
    <div class="row spread" data-part="head">
      <h2 data-t="events.final"></h2>
      <button type="button" class="primary" aria-haspopup="dialog" data-part="choose"
        data-icon="flag" data-t="events.final.choose"></button>
    </div>
    <p class="muted" data-part="note"></p>
    <ul class="row" data-part="finalists"></ul>
  </section>`);
const finalistMarkup = template(`
  <li class="event-finalist"><bdi data-part="name"></bdi> <bdi class="muted" data-part="heat"></bdi></li>`);

/** @param {Organising} organising */
export function finalCard(organising) {
  const { root, part } = markup();
  const tools = heatTools(organising);
  const results = pupilTable();
  part("head").append(tools.root);
  root.append(results.root);

  /** @param {Overview} event */
  function draw(event) {
    const { final, heats, standings } = event;
    const ready = standings.length > 1 && heats.every(({ state }) => state === "played");
    part("choose").hidden = final !== null || !ready;
    part("choose").onclick = () => chooseFinalists(organising, event);
    part("note").hidden = final?.state === "played";
    part("note").textContent = t(`events.final.${final ? "open" : ready ? "ready" : "waits"}`);
    tools.root.hidden = final === null;
    if (final) tools.draw(final);

    results.root.hidden = event.final_standings.length === 0;
    results.draw(event.final_standings);
    const finalists = standings.filter(({ id }) => event.finalists.includes(id));
    part("finalists").hidden = !final || !results.root.hidden;
    part("finalists").replaceChildren(
      ...finalists.map(({ name, heat }) => {
        const tag = finalistMarkup();
        tag.part("name").textContent = name;
        tag.part("heat").textContent = heat;
        return tag.root;
      }),
    );
  }

  return { root, draw };
}
