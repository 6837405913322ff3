import { formatNumber, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { scorers } from "./headlines.js";
import { avatar } from "./players.js";
import { fieldSize, frontOf, isDiscreet } from "./ranking.js";

/** @import { Room } from "../room/room.js" */

const RANKS = [1, 2, 3];
const MOST_ON_A_STEP = 8; // a whole class can tie; the standings list the rest

const markup = template(`<ol class="race-podium" data-t-label="race.podium"></ol>`);
const stepMarkup = template(`
  <li>
    <span class="race-champions" data-part="champions"><small data-part="more"></small></span>
    <span class="race-step"><b data-part="rank"></b><span data-part="score"></span></span>
  </li>`);
const championMarkup = template(`
  <span class="race-champion">
    <bdi data-part="name" translate="no"></bdi>
    <span class="badge" data-part="bot" data-t="race.bot"></span>
  </span>`);

/**
 * A step for each of the first three places, shared by those who tie.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function podium(room, signal) {
  const { root } = markup();

  function draw() {
    const ranked = scorers(room).filter((contender) => mayStand(room, contender));
    const ties = RANKS.map((rank) => ranked.filter((contender) => contender.rank === rank));
    root.replaceChildren(...ties.filter((tied) => tied.length).map(step));
    root.hidden = ranked.length === 0;
    arrange();
  }

  /** Steps too wide to stand side by side go one below the other, so that no name is broken. */
  function arrange() {
    root.classList.remove("ladder");
    root.classList.toggle("ladder", root.scrollWidth > root.clientWidth + 1);
  }

  // In the next frame, as an observer may not resize what it observes.
  const observer = new ResizeObserver(() => requestAnimationFrame(arrange));
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
  room.watch(["finished"], draw, signal);
  return root;
}

/**
 * In a small class, a step of the podium can be last place.
 * @param {Room} room
 * @param {ReturnType<typeof scorers>[number]} contender
 */
function mayStand(room, { rank, score, isTeam }) {
  if (rank === 1 || isTeam || !isDiscreet(room)) return true;
  const everyone = room.latest.finished?.standings ?? [];
  const size = fieldSize(room, everyone.length);
  const behind = size - everyone.filter((other) => other.score >= score).length;
  return rank <= frontOf(size) && behind >= 2;
}

/** @param {ReturnType<typeof scorers>} tied */
function step(tied) {
  const { root, part } = stepMarkup();
  const [{ rank, score }] = tied;
  root.dataset.rank = String(rank);
  root.classList.toggle("shared", tied.length > 1);
  part("champions").prepend(...tied.slice(0, MOST_ON_A_STEP).map(champion));
  const unnamed = tied.length - MOST_ON_A_STEP;
  if (unnamed > 0) part("more").textContent = t("race.more", { count: unnamed });
  else part("more").remove();
  part("rank").textContent = formatNumber(rank);
  part("score").textContent = t("race.points", { count: score });
  return root;
}

/** @param {ReturnType<typeof scorers>[number]} contender */
function champion(contender) {
  const { root, part } = championMarkup();
  root.prepend(avatar(contender));
  part("name").textContent = contender.name;
  if (!contender.bot) part("bot").remove();
  return root;
}
