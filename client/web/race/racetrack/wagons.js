// Teams on the track. Each rides in one wagon, so nobody is seen to hold theirs back.

import { template } from "../../shell/template.js";
import { drawCharacter, mascot } from "../characters/index.js";
import { KeyedList } from "../keyed-list.js";
import { setPlayerColour, teamName } from "../players.js";
import { teamsInRace } from "./field.js";
import { along } from "./formation.js";
import { describeProgress, layCourse, moveTo, setLengths } from "./scenery.js";

const UNLISTED_RIDERS = Array(6).fill(null); // a big room does not say who is in a team

const markup = template(`
  <div class="racetrack-runner">
    <i class="racetrack-tow-bar"></i>
    <span class="racetrack-wagon">
      <span class="racetrack-riders" data-part="riders"></span>
      <b data-part="name"></b>
    </span>
    <i class="racetrack-shadow"></i>
    <span class="racetrack-figure"><span class="racetrack-shod" data-part="figure"></span></span>
  </div>`);
const riderMarkup = template(`<span></span>`);

/** @type {import("./scenery.js").Drawing} */
export function showWagons(room, signal, ground, { width, height, em }) {
  const root = layCourse(ground);
  root.classList.add("few");
  const wagons = new KeyedList(root, (id) => {
    const team = Number(id);
    const wagon = { ...markup(), aboard: "" };
    setPlayerColour(wagon.root, { id: "", team });
    wagon.root.style.zIndex = String(team + 1);
    wagon.root.style.setProperty("--chance", String(team / 8));
    wagon.part("name").textContent = teamName(team);
    wagon.part("figure").append(drawCharacter(mascot(team)));
    return wagon;
  });

  function draw() {
    const teams = teamsInRace(room).map((own) => ({ ...own, id: String(own.team) }));
    const lane = height / Math.max(1, teams.length);
    const size = Math.min(lane * 1.02, width / 10.5);
    const wagon = Math.max(6 * em, Math.min(width * 0.23, size * 4));
    const start = wagon + size * 1.2;
    const track = { start, finish: width - size * 1.3, end: width - size * 0.1 };
    setLengths(root, { size, wagon, lane, start, finish: track.finish, headroom: 0 });

    wagons.show(teams, (drawn, { team, members, progress }, index) => {
      const riders = members.length ? inSeatOrder(members) : UNLISTED_RIDERS;
      if (drawn.aboard !== riders.join())
        drawn.part("riders").replaceChildren(...riders.map(rider));
      drawn.aboard = riders.join();
      const seat = (1.15 * wagon) / riders.length;
      setLengths(drawn.part("riders"), {
        rider: Math.min(0.62 * size, Math.max(0.36 * size, seat)),
      });
      drawn.root.classList.toggle("waiting", progress === 0);
      drawn.root.classList.toggle("finished", progress === 100);
      describeProgress(drawn.root, teamName(team), progress);
      moveTo(drawn.root, {
        x: along(progress, track) - size,
        y: lane * (index + 0.5) - size * 0.52,
      });
    });
  }

  room.watch(["room", "tick"], draw, signal);
}

/**
 * Not in the order of their progress, which would show who is last.
 * @param {{ id: string, character?: string | null }[]} members
 */
function inSeatOrder(members) {
  return [...members].sort((a, b) => a.id.localeCompare(b.id)).map(({ character }) => character);
}

/** @param {string | null} character */
function rider(character) {
  const { root } = riderMarkup();
  root.append(drawCharacter(character));
  return root;
}
