// A round as one wide race, or as plain bars, for those who watch it.

import { loadStyle } from "../../shell/features.js";
import { loadStrings, t } from "../../shell/i18n.js";
import { recall, remember } from "../../shell/storage.js";
import { template } from "../../shell/template.js";
import { loadCast } from "../characters/index.js";
import { isDiscreet } from "../ranking.js";
import { showBars } from "./bars.js";
import { packSize } from "./field.js";
import { showRunners } from "./runners.js";
import { showWagons } from "./wagons.js";

/** @import { Room } from "../../room/room.js" */

const markup = template(`
  <section class="racetrack" data-t-label="race.progress">
    <div class="racetrack-verge">
      <button type="button" class="compact" data-part="switch"></button>
      <p data-part="caption"></p>
    </div>
    <div class="racetrack-ground" data-part="ground"></div>
  </section>`);

/** The styles, strings and drawings that `racetrack` needs. */
export function loadRacetrack() {
  return Promise.all([
    loadStyle("race/racetrack/style.css"),
    loadStrings("race/racetrack"),
    loadCast(),
  ]);
}

/**
 * Fills the box that it is given, which must have a height of its own.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function racetrack(room, signal) {
  const { root, part } = markup();
  const ground = part("ground");
  let drawing = new AbortController();
  let drawn = "";

  function build() {
    const em = Number.parseFloat(getComputedStyle(ground).fontSize);
    const box = { width: ground.clientWidth, height: ground.clientHeight, em };
    const plain = recall("plainBars", false);
    const inTeams = room.settings.teams > 0;
    const wanted = JSON.stringify([box, plain, inTeams]);
    if (signal.aborted || !box.width || wanted === drawn) return;
    drawn = wanted;
    drawing.abort();
    drawing = new AbortController();
    root.classList.toggle("plain", plain);
    part("switch").textContent = t(plain ? "racetrack.track" : "racetrack.bars");
    ground.replaceChildren();
    (plain ? showBars : inTeams ? showWagons : showRunners)(room, drawing.signal, ground, box);
  }

  function describe() {
    const text = caption(room);
    if (part("caption").textContent !== text) part("caption").textContent = text;
    root.classList.toggle("paused", Boolean(room.latest.phase?.paused));
  }

  part("switch").onclick = () => {
    remember("plainBars", !recall("plainBars", false));
    build();
    describe();
  };
  const observer = new ResizeObserver(build);
  observer.observe(ground);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    drawing.abort();
  });
  room.on("room", build, signal);
  room.watch(["room", "phase", "tick"], describe, signal);
  return root;
}

/** @param {Room} room */
function caption(room) {
  if (room.settings.exam) return t("racetrack.exam");
  if (recall("plainBars", false) || room.settings.teams) return "";
  const count = packSize(room);
  if (count) return t("racetrack.pack", { count });
  return isDiscreet(room) ? t("racetrack.hatch") : "";
}
