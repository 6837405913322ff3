// Everyone as a character on the track.

import { template } from "../../shell/template.js";
import { drawCharacter } from "../characters/index.js";
import { field, packSize } from "./field.js";
import { course, formation } from "./formation.js";
import { describeProgress, layCourse, moveTo, setLengths } from "./scenery.js";

/**
 * @import { Entrant } from "./field.js"
 * @import { Course, Spot } from "./formation.js"
 *
 * @typedef {ReturnType<typeof markup> & { entrant?: Entrant, spot?: Spot }} Figure
 */

const LETTER_EMS = 0.6;
const BANNER_EMS = { least: 1.5, most: 9.5 };
const GOLDEN_RATIO = 0.618;

// The banner is apart from its runner, so that it can lie above all the others.
const markup = template(`
  <div>
    <div class="racetrack-runner" data-part="runner">
      <i class="racetrack-shadow"></i>
      <span class="racetrack-figure"><span class="racetrack-shod" data-part="figure"></span></span>
    </div>
    <div class="racetrack-escort" data-part="escort">
      <i class="racetrack-dust" data-part="dust"></i>
      <span class="racetrack-banner" data-part="banner" hidden>
        <bdi data-part="name" translate="no"></bdi>
        <small data-part="bot" data-t="race.bot"></small>
      </span>
    </div>
  </div>`);
const crownMarkup = template(`
  <svg class="racetrack-crown" viewBox="0 0 32 24" aria-hidden="true">
    <path d="M5 21 2 6l8 6 6-10 6 10 8-6-3 15z"/>
  </svg>`);

/** @type {import("./scenery.js").Drawing} */
export function showRunners(room, signal, ground, box) {
  const root = layCourse(ground);
  const crown = crownMarkup().root;
  /** @type {Figure[]} */
  let figures = [];
  /** @type {Entrant[]} */
  let entrants = [];
  let made = 0;

  function newFigure() {
    const figure = markup();
    figure.root.style.setProperty("--chance", ((made++ * GOLDEN_RATIO) % 1).toFixed(2));
    root.append(figure.root);
    return figure;
  }

  function draw() {
    const mostLanes = course(room.players.length + packSize(room), box).lanes;
    entrants = field(room, mostLanes, entrants);
    const track = course(entrants.length, box);
    const { size, start, finish, lanes, lane, headroom } = track;
    const type = Math.min(2 * box.em, Math.max(box.em, 0.36 * size));
    setLengths(root, { size, start, finish, lane, headroom, type });

    root.classList.toggle("few", entrants.length <= lanes);
    figures = cast(figures, entrants, newFigure);
    const named = entrants.filter(({ name }) => name !== undefined).length;
    const starters = entrants.map(({ progress, name }, index) => {
      const banner = name === undefined ? undefined : bannerLength(name, type);
      // In a crowd, the first home line up from the top, in their order.
      const pinned = progress === 100 && name !== undefined && entrants.length > lanes;
      const listed = Math.round((index * (lanes - 1)) / Math.max(1, named - 1));
      return { progress, banner, pinned, lane: pinned ? listed : figures[index].spot?.lane };
    });
    for (const [index, spot] of formation(starters, track).entries()) {
      const figure = figures[index];
      const { banner = 0 } = starters[index];
      dress(figure, entrants[index]);
      figure.root.classList.toggle("early", spot.x - size < Math.min(banner, 0.36 * box.width));
      place(figure, spot, track);
    }

    const winner = room.latest.winner?.id;
    const crowned = figures.find(({ entrant }) => winner && entrant?.id === winner)?.part("figure");
    if (!crowned) crown.remove();
    else if (crown.parentNode !== crowned) crowned.append(crown);
  }

  room.watch(["room", "tick", "winner", "leader"], draw, signal);
}

/**
 * @param {Figure} figure
 * @param {Spot} spot
 * @param {Course} course
 */
function place(figure, spot, { size, lane, headroom }) {
  const { part, spot: was } = figure;
  const feet = headroom + lane * (spot.lane + 0.5) + Math.min(lane * 0.35, size * 0.5);
  figure.spot = spot;
  // Nearer lanes lie on top, and in each a character on top of an egg.
  part("runner").style.zIndex = String(2 * spot.lane + (figure.entrant?.id ? 2 : 1));
  const corner = { x: spot.x - size, y: feet - size };
  const runs = was && Math.abs(spot.x - was.x) > size / 3;
  const unseen = figure.entrant?.name === undefined;
  moveTo(part("runner"), corner, { hop: runs ? size / 8 : 0 });
  moveTo(part("escort"), corner, { unseen });
  // Each change of this starts a puff of dust.
  const { dataset } = part("dust");
  if (unseen) delete dataset.stride;
  else if (runs && spot.x > was.x) dataset.stride = dataset.stride === "odd" ? "even" : "odd";
}

/**
 * A figure for each entrant. Someone who is recognised keeps theirs. The rest are shared out anew
 * from front to back, so that no egg can be followed from the lead to last place.
 * @param {Figure[]} figures the furthest first
 * @param {Entrant[]} entrants likewise
 * @param {() => Figure} make
 */
function cast(figures, entrants, make) {
  const own = new Map(figures.map((figure) => [figure.entrant?.id, figure]));
  const kept = entrants.map(({ id }) => (id === undefined ? undefined : own.get(id)));
  const spare = figures.filter((figure) => !kept.includes(figure));
  const chosen = kept.map((figure) => figure ?? spare.shift() ?? make());
  for (const { root } of spare) root.remove();
  return chosen;
}

/**
 * @param {Figure} figure
 * @param {Entrant} entrant
 */
function dress(figure, entrant) {
  const { root, part, entrant: was } = figure;
  const { name, character, progress } = entrant;
  figure.entrant = entrant;
  if (!was || was.character !== character) {
    part("figure").replaceChildren(drawCharacter(character));
    root.classList.toggle("hatched", Boolean(was && character));
  }
  if (!was || was.name !== name) {
    root.classList.toggle("named", name !== undefined);
    part("banner").hidden = name === undefined;
    part("name").textContent = name ?? "";
    part("bot").hidden = !entrant.bot;
  }
  root.classList.toggle("waiting", progress === 0);
  root.classList.toggle("finished", progress === 100);
  root.classList.toggle("offline", Boolean(entrant.offline));
  describeProgress(part("banner"), name, progress);
}

/**
 * A guess, since measuring would lay the page out at every tick.
 * @param {string} name
 * @param {number} type size
 */
function bannerLength(name, type) {
  return type * Math.min(BANNER_EMS.most, BANNER_EMS.least + LETTER_EMS * name.length);
}
