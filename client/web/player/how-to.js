import { loadMode } from "../modes/registry.js";
import { withListening } from "../race/hint.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <section class="stack">
    <h2 data-part="title"></h2>
    <div data-part="rules"></div>
    <p data-part="accuracy" data-t="player.byAccuracy"></p>
    <p class="muted" data-part="help" hidden></p>
  </section>`);

/**
 * How to play the round at hand, or the one that comes next.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function howTo(room, signal) {
  const { root, part } = markup();
  let shown = "";
  let loaded = "";
  part("accuracy").hidden = !room.byAccuracy;

  async function draw() {
    const name = room.latest.phase?.mode;
    root.hidden = !name;
    if (!name || name === shown) return;
    shown = name;
    part("title").textContent = t(`mode.${name}`);
    const mode = await loadMode(name);
    if (name !== shown) return;
    part("rules").replaceChildren(mode.howTo());
    if (room.byAccuracy) root.querySelector("[data-race]")?.remove();
    const { marks, prompt } = room.settings;
    if (marks === "never" || (marks === "auto" && prompt === "listen")) {
      root.querySelector("[data-marks]")?.remove();
    }
    loaded = name;
    drawPrice();
    drawPrompt();
  }

  function drawPrompt() {
    const isHeard = room.settings.prompt === "listen" && !room.latest.seat?.reads;
    root.querySelector("[data-if-read]")?.toggleAttribute("hidden", isHeard);
    root.querySelector("[data-if-heard]")?.toggleAttribute("hidden", !isHeard);
  }

  function drawPrice() {
    const points = loaded === "sentence" && !room.rules.alone && room.latest.seat?.help_cost;
    part("help").hidden = !points;
    if (points) part("help").textContent = t("sentence.howTo.help", { points });
  }

  withListening(room, signal, ({ briefing }) => part("title").after(briefing(room, signal)));
  room.watch(["phase"], draw, signal);
  room.watch(["seat"], drawPrice, signal);
  room.watch(["seat"], drawPrompt, signal);
  return root;
}
