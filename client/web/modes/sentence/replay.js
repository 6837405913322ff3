// The winner's drags, sped up, and framed on where the sentence ends up.

import { measure } from "../../shell/measure.js";
import { template } from "../../shell/template.js";
import { setVariables } from "./drawing.js";
import { glimpse } from "./glimpse.js";

/** @import { Replay, Spot } from "#protocol" */

const LONGEST_MS = 3500; // a reveal lasts seven seconds by default
const SLOWEST_STEP_MS = 450;
const BORDER = 14; // board units

const markup = template(`
  <figure class="sentence-replay">
    <figcaption class="row spread">
      <span class="race-caption" data-t="sentence.replay"></span>
      <button type="button" class="compact quiet" data-part="again" data-icon="again"
        data-t="sentence.replayAgain"></button>
    </figcaption>
    <div class="sentence-stage" data-part="stage"></div>
  </figure>`);

/**
 * @param {Replay} replay
 * @param {string} language
 * @param {AbortSignal} signal
 */
export function replayFigure(replay, language, signal) {
  const { root, part } = markup();
  const scenes = scenesOf(replay);
  const last = scenes.length - 1;
  const { x: left, y: top, width, height } = framing(replay, scenes[last]);
  const board = { ...replay.board, width, height };
  const stepMs = Math.min(SLOWEST_STEP_MS, LONGEST_MS / scenes.length);
  let timer = 0;

  /** @param {number} first */
  function playFrom(first) {
    const view = glimpse({ tiles: replay.tiles, language });
    part("stage").replaceChildren(view.element);

    /** @param {number} index */
    function show(index) {
      const scene = scenes[index];
      view.update({
        board,
        tray_top: 0,
        tiles: replay.tiles.map(({ id, width }) => [
          id,
          scene[id].x - left,
          scene[id].y - top,
          width,
        ]),
      });
      if (index < last) timer = setTimeout(show, stepMs, index + 1);
    }

    clearTimeout(timer);
    show(first);
  }

  setVariables(measure(part("stage")), { across: width, down: height });
  part("again").onclick = () => playFrom(0);
  signal.addEventListener("abort", () => clearTimeout(timer));
  playFrom(matchMedia("(prefers-reduced-motion: reduce)").matches ? last : 0);
  return root;
}

/**
 * The deal, and the board after each drop, as spots by tile id.
 * @param {Replay} replay
 */
function scenesOf({ tiles, steps }) {
  /** @type {Spot[]} */
  const spots = [...tiles];
  const scenes = [[...spots]];
  for (const [index, [seconds, tile, x, y]] of steps.entries()) {
    spots[tile] = { x, y };
    if (steps[index + 1]?.[0] !== seconds) scenes.push([...spots]);
  }
  return scenes;
}

/**
 * The box around the tiles that were moved, and any that lie level with them.
 * @param {Replay} replay
 * @param {Spot[]} end
 */
function framing({ board, tiles }, end) {
  const ended = tiles.map((tile) => ({ ...tile, ...end[tile.id] }));
  const moved = ended.filter(({ id, x, y }) => x !== tiles[id].x || y !== tiles[id].y);
  const level = ended.filter(({ y }) =>
    moved.some((other) => Math.abs(other.y - y) < board.tile_height),
  );
  const framed = level.length ? level : ended;
  const x = Math.min(...framed.map((tile) => tile.x)) - BORDER;
  const y = Math.min(...framed.map((tile) => tile.y)) - BORDER;
  const right = Math.max(...framed.map((tile) => tile.x + tile.width)) + BORDER;
  const bottom = Math.max(...framed.map((tile) => tile.y)) + board.tile_height + BORDER;
  return { x, y, width: right - x, height: bottom - y };
}
