// The heats as wagons. Each goes as far as its class has got; in the end, as far as its average.

import { drawCharacter } from "../../race/characters/index.js";
import { KeyedList } from "../../race/keyed-list.js";
import { along } from "../../race/racetrack/formation.js";
import { describeProgress, layCourse, moveTo, setLengths } from "../../race/racetrack/scenery.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { byName, dress, pageOf } from "./heats.js";

/** @import { Hall, Heat } from "../types.js" */

const LANES = 8;

const markup = template(`
  <section class="racetrack hall-track">
    <h2 class="racetrack-verge" data-part="caption"></h2>
    <div class="racetrack-ground" data-part="ground"></div>
  </section>`);
const wagonMarkup = template(`
  <div class="racetrack-runner">
    <i class="racetrack-tow-bar"></i>
    <span class="racetrack-wagon">
      <span class="racetrack-riders" data-part="riders"></span>
      <b><bdi data-part="name"></bdi></b>
    </span>
    <i class="racetrack-shadow"></i>
    <span class="racetrack-figure"><span class="racetrack-shod" data-part="figure"></span></span>
  </div>`);
const riderMarkup = template(`<span></span>`);

/** @param {AbortSignal} signal */
export function heatTrack(signal) {
  const { root, part } = markup();
  const course = layCourse(part("ground"));
  course.classList.add("few");
  const wagons = new KeyedList(course, () => ({ ...wagonMarkup(), aboard: "" }));
  let redraw = () => {};
  const sizes = new ResizeObserver(() => redraw());
  sizes.observe(part("ground"));
  signal.addEventListener("abort", () => sizes.disconnect());

  /**
   * @param {Hall} hall
   * @param {number} turn
   */
  function draw(hall, turn) {
    redraw = () => draw(hall, turn);
    const all = byName(hall.heats);
    const running = all.filter(({ state }) => state === "running");
    const over = all.length > 0 && all.every(({ state }) => state === "played");
    const heats = pageOf(all.length > LANES && running.length ? running : all, LANES, turn);
    const caption = over ? "byAverage" : running.length ? "live" : "waiting";
    part("caption").textContent = t(`events.hall.${caption}`);

    const { clientWidth: width, clientHeight: height } = part("ground");
    if (!width) return;
    const lane = height / Math.max(2, heats.length);
    const size = Math.min(lane * 0.95, width / 8);
    const wagon = Math.min(width * 0.22, size * 3);
    const start = wagon + size * 1.25;
    const track = { start, finish: width - size * 1.3, end: width - size * 0.1 };
    setLengths(course, { size, wagon, lane, start, finish: track.finish, headroom: 0 });
    course.style.setProperty("--rider", `${Math.min(0.5 * size, wagon / 3.4)}px`);

    const best = Math.max(1, ...all.map(({ average }) => average ?? 0));
    wagons.show(heats, (drawn, heat, index) => {
      const progress = over ? (100 * (heat.average ?? 0)) / best : howFar(heat, hall.rounds);
      const character = dress(drawn.root, all.indexOf(heat));
      const riders = heat.riders.slice(0, 4);
      if (drawn.aboard !== [character, ...riders].join()) {
        drawn.part("figure").replaceChildren(drawCharacter(character));
        drawn.part("riders").replaceChildren(...riders.map(rider));
      }
      drawn.aboard = [character, ...riders].join();
      drawn.part("name").textContent = heat.name;
      drawn.root.style.setProperty("--chance", String(index / LANES));
      drawn.root.classList.toggle("finished", progress === 100);
      drawn.root.classList.toggle("waiting", heat.state !== "running" && progress < 100);
      describeProgress(drawn.root, heat.name, Math.round(progress));
      const y = lane * (index + 0.5) - size * 0.52;
      moveTo(drawn.root, { x: along(progress, track) - size, y });
    });
  }

  return { root, draw };
}

/**
 * @param {Heat} heat
 * @param {number} total rounds
 */
function howFar({ state, rounds, under_way }, total) {
  return state === "played" ? 100 : Math.min(99, (100 * (rounds + under_way)) / total);
}

/** @param {string | null} character */
function rider(character) {
  const { root } = riderMarkup();
  root.append(drawCharacter(character));
  return root;
}
