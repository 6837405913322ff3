// A large board, on which a followed player's hand carries the tiles.

import { template } from "../../../shell/template.js";
import { durationOf, Playback, pointAlong } from "./playback.js";
import { warp } from "./warp.js";
import { WatchedTiles } from "./watched-tiles.js";
import { wordBoard } from "./word-board.js";

/**
 * @import { Hand, SentenceGlimpse, SentenceRound, Spot } from "#protocol"
 * @import { WatchedTile } from "./watched-tiles.js"
 *
 * @typedef {{ point: number[], toScreen: (point: number[]) => number[], trail: string[] }} Carried
 */

const TRAIL_POINTS = 45; // frames
const TRAIL_FADE_MS = 700;

const trailMarkup = template(`
  <svg class="sentence-trail" aria-hidden="true"><polyline data-part="line"></polyline></svg>`);

/** @param {SentenceRound} round */
export function liveBoard(round) {
  const watched = new WatchedTiles(round.direction);
  const board = wordBoard(round, watched);
  const trail = trailMarkup();
  board.element.append(trail.root);
  const playback = new Playback();
  /** @type {Map<number, Carried>} */
  const carried = new Map();
  let lastHeard = Number.NEGATIVE_INFINITY;
  let frame = 0;

  /**
   * @param {number} duration
   * @param {(share: number) => void} play
   */
  function enqueue(duration, play) {
    playback.add(performance.now(), duration, play);
    if (!frame) animate();
  }

  function animate() {
    frame = playback.advance(performance.now()) ? requestAnimationFrame(animate) : 0;
  }

  /** @param {SentenceGlimpse} state waits its turn, or it would run ahead of the hand */
  function update(state) {
    enqueue(0, () => {
      watched.update(state);
      release([...carried.keys()].filter((id) => !state.held.includes(id)));
    });
  }

  /** @param {Hand} piece */
  function hand(piece) {
    const duration = durationOf(piece, performance.now() - lastHeard);
    lastHeard = performance.now();
    /** @type {number[][] | undefined} */
    let points;
    enqueue(duration, (share) => {
      const tile = watched.byId.get(piece.tile);
      if (!tile) return;
      const isTap = !piece.held && piece.path.length === 1 && !carried.has(tile.id);
      if (!isTap) {
        const grip = carried.get(tile.id) ?? lift(tile);
        points ??= [grip.point, ...piece.path.map(([x, y]) => middleOf(tile, { x, y }, watched))];
        carry(tile, grip, pointAlong(points, share));
      }
      if (share < 1 || piece.held) return;
      watched.drop(piece);
      release(isTap ? [] : [tile.id]);
    });
  }

  /** @param {WatchedTile} tile */
  function lift(tile) {
    const toScreen = fitted(board, watched, tile);
    const grip = { point: middleOf(tile, tile, watched), toScreen, trail: [] };
    carried.set(tile.id, grip);
    for (const moving of [board.words[tile.id], trail.root]) {
      for (const animation of moving.getAnimations()) animation.cancel();
    }
    board.words[tile.id].classList.add("held");
    trail.root.classList.add("drawn");
    return grip;
  }

  /**
   * @param {WatchedTile} tile
   * @param {Carried} grip
   * @param {number[]} point
   */
  function carry({ id }, grip, point) {
    const word = board.words[id];
    const [x, y] = grip.toScreen(point);
    const [restX, restY] = centre(word);
    grip.point = point;
    grip.trail = [...grip.trail.slice(-TRAIL_POINTS), `${x.toFixed(1)},${y.toFixed(1)}`];
    word.style.transform = `translate(${x - restX}px, ${y - restY}px) rotate(-3deg) scale(1.08)`;
    trail.part("line").setAttribute("points", grip.trail.join(" "));
  }

  /** @param {number[]} ids */
  function release(ids) {
    board.draw(ids);
    for (const id of ids) {
      carried.delete(id);
      board.words[id].classList.remove("held");
    }
    if (ids.length === 0 || carried.size > 0) return;
    trail.root.classList.remove("drawn");
    trail.root.animate({ opacity: [1, 0] }, TRAIL_FADE_MS);
  }

  return { element: board.element, update, hand, flows: true };
}

/**
 * Maps the player's board to this one as they both lie now, and keeps the tile inside it.
 * @param {ReturnType<typeof wordBoard>} board
 * @param {WatchedTiles} watched
 * @param {WatchedTile} lifted
 */
function fitted(board, watched, lifted) {
  // Not the rest of the tray, which lies quite otherwise here and would crumple the path.
  const pins = [...new Set([lifted, ...watched.sentence])].map((tile) => ({
    from: middleOf(tile, tile, watched),
    to: centre(board.words[tile.id]),
  }));
  const size = [board.element.clientWidth, board.element.clientHeight];
  const scale = [size[0] / watched.board.width, size[1] / watched.board.height];
  const stretch = warp(scale, [...pins, nextPlace(board, watched, lifted)]);
  const { offsetWidth, offsetHeight } = board.words[lifted.id];
  const half = [offsetWidth / 2, offsetHeight / 2];
  return (/** @type {number[]} */ point) =>
    stretch(point).map((own, axis) => Math.max(half[axis], Math.min(size[axis] - half[axis], own)));
}

/**
 * The end of the sentence on both boards, where most tiles are going.
 * @param {ReturnType<typeof wordBoard>} board
 * @param {WatchedTiles} watched
 * @param {WatchedTile} lifted
 */
function nextPlace(board, watched, lifted) {
  const { width, tile_height } = watched.board;
  const last = watched.sentence.pop();
  const used = last ? (watched.rtl ? width - last.x : last.x + last.width) : 0;
  const wraps = used + lifted.width > width;
  const along = (wraps ? 0 : used) + lifted.width / 2;
  const top = (last?.y ?? 0) + (wraps ? tile_height : 0);
  const trial = /** @type {HTMLElement} */ (board.gaps[lifted.id].cloneNode());
  board.sentence.append(trial);
  const to = centre(trial);
  trial.remove();
  return { from: [watched.rtl ? width - along : along, top + tile_height / 2], to };
}

/**
 * On the player's board. A path is as the player sent it, and may leave the board.
 * @param {WatchedTile} tile
 * @param {Spot} corner
 * @param {WatchedTiles} watched
 */
function middleOf({ width }, { x, y }, { board }) {
  const within = (/** @type {number} */ own, /** @type {number} */ most) =>
    Math.max(0, Math.min(most, own));
  return [within(x + width / 2, board.width), within(y + board.tile_height / 2, board.height)];
}

/** @param {HTMLElement} word where it rests, whatever its transform */
function centre(word) {
  return [word.offsetLeft + word.offsetWidth / 2, word.offsetTop + word.offsetHeight / 2];
}
