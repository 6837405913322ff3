// Where a heat's link leads: a colleague opens its room here, and finds its report afterwards.

import { drawCharacter } from "../race/characters/index.js";
import { updateSavedRoom } from "../room/saved-rooms.js";
import { api } from "../shell/api.js";
import { loadStyle } from "../shell/features.js";
import { t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { navigate } from "../shell/router.js";
import { template } from "../shell/template.js";
import { orDeadLink, tokenInAddress } from "./links.js";
import { acting, keepAsking, openConsole } from "./requests.js";
import { describeProgramme, describeState } from "./wording.js";

/**
 * @import { Heat, Programme } from "./types.js"
 *
 * @typedef {{ event: string, programme: Programme, name: string, state: Heat["state"],
 *   rounds: number, played: number, matches: string[] }} Hosted
 */

const ASK_EVERY_MS = 10_000;

const markup = template(`
  <div>
    <main class="page event-hosting">
      <section class="card stack">
        <span class="event-mascot" data-part="mascot"></span>
        <p class="muted" data-part="event" dir="auto"></p>
        <h1 data-part="name" dir="auto"></h1>
        <p data-part="programme"></p>
        <p class="badge" data-part="state"></p>
        <p data-part="advice"></p>
        <p class="problem" role="status" data-part="problem"></p>
        <button type="button" class="primary big" data-part="open" data-icon="play"
          data-t="events.hosting.open"></button>
        <div class="row" data-part="reports"></div>
      </section>
    </main>
  </div>`);
const reportMarkup = template(
  `<button type="button" data-icon="eye" data-t="events.report"></button>`,
);

/**
 * @param {URLSearchParams} _params
 * @param {AbortSignal} signal
 */
export function page(_params, signal) {
  return orDeadLink(async () => {
    const token = tokenInAddress(signal);
    const ask = () => api("api/heat", { token, signal });
    const [first] = await Promise.all([ask(), loadStyle("race/style.css")]);
    const { root, part } = markup();
    root.prepend(masthead());
    part("mascot").append(drawCharacter("lion"));
    part("open").onclick = acting(() => openConsole(token));

    /** @param {Hosted} heat */
    function draw({ event, programme, name, state, rounds, played, matches }) {
      const toPlay = state === "waiting" || state === "running";
      part("event").textContent = event;
      part("name").textContent = name || t("events.final");
      part("programme").textContent = describeProgramme({ ...programme, rounds });
      part("state").textContent = describeState({ state, rounds: played }, rounds);
      part("advice").textContent = t(`events.hosting.${toPlay ? "waiting" : state}`);
      part("open").hidden = !toPlay;
      part("reports").replaceChildren(...matches.map((match) => reportButton(match, token)));
    }

    draw(first);
    keepAsking(ask, draw, part("problem"), ASK_EVERY_MS, signal);
    return root;
  });
}

/**
 * @param {string} match
 * @param {string} token
 */
function reportButton(match, token) {
  const { root } = reportMarkup();
  root.onclick = acting(async () => {
    const { room } = (await api(`api/matches/${match}`, { token })).match;
    updateSavedRoom(room, { host: token });
    navigate({ page: "reports", match, from: room });
  });
  return root;
}
