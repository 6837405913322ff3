// An event on the hall's wall. While its final is open, that room's projector takes its place.

import { fullScreenButton } from "../../classroom/projector/full-screen.js";
import { api } from "../../shell/api.js";
import { loadFeature, loadStyle } from "../../shell/features.js";
import { loadStrings, t } from "../../shell/i18n.js";
import { logo } from "../../shell/masthead.js";
import { template } from "../../shell/template.js";
import { screenKeeper } from "../../shell/wake-lock.js";
import { orDeadLink, tokenInAddress } from "../links.js";
import { keepAsking } from "../requests.js";
import { leaders } from "./leaders.js";
import { classTable } from "./table.js";
import { heatTrack } from "./track.js";

/** @import { Hall } from "../types.js" */

const ASK_EVERY_MS = 1000;
const TURN_EVERY_MS = 8000; // to the next heats, where not all fit
const PODIUM_MS = 15_000; // the final's own, before the hall's screen comes back
const STYLES = ["race/style", "race/results", "race/racetrack/style", "events/hall/style"];

const markup = template(`
  <div>
    <main class="hall" data-part="hall">
      <header class="hall-head">
        <h1><bdi data-part="name"></bdi></h1>
        <p class="problem" role="status" data-part="problem"></p>
        <p class="hall-status" data-part="status"></p>
        <div class="row" data-part="corner"></div>
      </header>
    </main>
    <div data-part="final"></div>
  </div>`);

/**
 * @param {URLSearchParams} _params
 * @param {AbortSignal} signal
 */
export function page(_params, signal) {
  return orDeadLink(async () => {
    const token = tokenInAddress(signal);
    const ask = () => api("api/hall", { token, signal });
    /** @type {[Hall, ...unknown[]]} */
    let [hall] = await Promise.all([
      ask(),
      loadStrings("classroom"),
      ...STYLES.map((name) => loadStyle(`${name}.css`)),
    ]);
    const { root, part } = markup();
    const pieces = [heatTrack(signal), classTable(), leaders()];
    const showFinal = finalOnTheWall(part("hall"), part("final"), signal);
    let turn = 0;
    part("corner").append(fullScreenButton(signal), logo());
    part("hall").append(...pieces.map((piece) => piece.root));

    function draw(now = hall) {
      hall = now;
      const played = hall.heats.filter(({ state }) => state === "played").length;
      part("name").textContent = hall.name;
      part("status").textContent = t("events.hall.played", { played, total: hall.heats.length });
      part("hall").classList.toggle("decided", hall.decided);
      for (const piece of pieces) piece.draw(hall, turn);
      showFinal(hall);
    }

    const turning = setInterval(() => {
      turn++;
      draw();
    }, TURN_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(turning));
    document.body.classList.remove("prose");
    screenKeeper(signal)(true);
    keepAsking(ask, draw, part("problem"), ASK_EVERY_MS, signal);
    draw();
    return root;
  });
}

/**
 * @param {HTMLElement} wall
 * @param {HTMLElement} holder
 * @param {AbortSignal} signal
 */
function finalOnTheWall(wall, holder, signal) {
  let watching = new AbortController();
  /** @type {string | null} */
  let code = null;
  signal.addEventListener("abort", () => watching.abort());

  /** @param {Node} [projector] */
  function show(projector) {
    holder.replaceChildren(projector ?? "");
    wall.hidden = Boolean(projector);
  }

  return async (/** @type {Hall} */ { final_room, decided }) => {
    if (final_room === code) return;
    code = final_room;
    const last = watching;
    if (!code && decided) await new Promise((resolve) => setTimeout(resolve, PODIUM_MS));
    if (last !== watching) return;
    last.abort();
    show();
    if (!code || signal.aborted) return;
    watching = new AbortController();
    const own = watching.signal;
    const params = new URLSearchParams({ room: code, view: "projector" });
    try {
      const projector = await (await loadFeature("join")).page(params, own);
      if (!own.aborted) show(projector);
    } catch {
      code = null; // the next drawing tries again
    }
  };
}
