// A player's drops, sped up.

/**
 * @import { Replay, Spot } from "#protocol"
 * @import { WatchedTiles } from "./watched-tiles.js"
 */

const LONGEST_MS = 3500; // a reveal lasts seven seconds by default
const SLOWEST_STEP_MS = 550;

/**
 * @param {{ draw: () => void }} board
 * @param {WatchedTiles} watched
 * @param {Replay} replay
 * @param {AbortSignal} signal
 * @param {{ skip?: boolean }} [options] to its end
 */
export function replayOn(board, watched, replay, signal, { skip = false } = {}) {
  const scenes = scenesOf(replay);
  const stepMs = Math.min(SLOWEST_STEP_MS, LONGEST_MS / scenes.length);
  const trayTop = Math.min(...replay.tiles.map(({ y }) => y));

  /** @param {number} index */
  function show(index) {
    if (signal.aborted) return;
    const scene = scenes[index];
    watched.update({
      board: replay.board,
      tray_top: trayTop,
      tiles: replay.tiles.map(({ id, width }) => [id, scene[id].x, scene[id].y, width]),
      held: [],
      moved: replay.tiles.filter((tile) => scene[tile.id] !== tile).map(({ id }) => id),
    });
    board.draw();
    if (index + 1 < scenes.length) setTimeout(show, stepMs, index + 1);
  }

  show(skip ? scenes.length - 1 : 0);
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
