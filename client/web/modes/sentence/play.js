// The play area: a board of the shape that suits its space, and a way to start over.

import { updateSavedRoom } from "../../room/saved-rooms.js";
import { announce } from "../../shell/announce.js";
import { t } from "../../shell/i18n.js";
import { measure } from "../../shell/measure.js";
import { template } from "../../shell/template.js";
import { PlayerBoard } from "./board.js";
import { helpButton } from "./help.js";
import { followKeys } from "./keyboard.js";
import { followPointers } from "./pointer.js";
import { fitWords } from "./type-size.js";
import { forgetMoves } from "./unsent-moves.js";
import { wave } from "./wave.js";

/**
 * @import { SentenceRound } from "#protocol"
 * @import { Room } from "../../room/room.js"
 * @import { PlayArea } from "../interface.js"
 */

const RESIZE_MS = 150; // a phone passes through odd sizes as it turns

const markup = template(`
  <div class="sentence-play">
    <div class="sentence-space" data-part="space"></div>
    <div class="sentence-foot">
      <p class="sentence-tip" data-part="tip"></p>
      <p class="sentence-keys" id="sentence-keys" data-t="sentence.keys"></p>
      <button type="button" class="compact quiet" data-part="clear" data-icon="again"
        data-t-label="sentence.clear"><span data-t="sentence.clear"></span></button>
    </div>
  </div>`);

/**
 * @param {SentenceRound} round
 * @param {Room} room
 * @param {AbortSignal} signal
 * @returns {PlayArea}
 */
export function play(round, room, signal) {
  const { root, part } = markup();
  const board = new PlayerBoard(round, room);
  const clear = part("clear", HTMLButtonElement);
  let locked = false;
  let awaitingBoard = false;
  let rejoined = false; // a new `round` is then on its way, perhaps of another match
  let resizing = 0;

  function offerClear() {
    root.classList.toggle("still", board.locked);
    clear.disabled = board.locked || board.moves.strays.length === 0;
  }

  function clearAll() {
    const { strays } = board.moves;
    board.play(strays[0], board.moves.takeBack(strays));
    board.element.focus({ preventScroll: true });
    announce(t("sentence.cleared"));
  }

  function suitableShape() {
    return root.clientHeight > root.clientWidth ? "tall" : "wide";
  }

  /** A new `round` answers. Until then a move might land on the wrong board, so none is taken. */
  function askForBoard(shape = round.board.shape) {
    if (locked || awaitingBoard || signal.aborted) return;
    awaitingBoard = rejoined || room.send({ type: "board", board: shape });
    board.setLocked(awaitingBoard);
  }

  function checkShape() {
    const shape = suitableShape();
    if (root.isConnected && shape !== round.board.shape) askForBoard(shape);
  }

  const observer = new ResizeObserver(() => {
    clearTimeout(resizing);
    resizing = setTimeout(checkShape, RESIZE_MS);
  });
  observer.observe(root);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    board.setLocked(true);
  });
  room.on(
    "error",
    ({ code }) => {
      if (code !== "too_fast") return;
      forgetMoves(room); // sending them again would only be refused again
      askForBoard();
    },
    signal,
  );
  room.on(
    "welcome",
    () => {
      rejoined = true;
    },
    signal,
  );
  // The next `join` names this shape, since a change of shape can move tiles.
  updateSavedRoom(room.code, /** @type {object} */ ({ board: round.board.shape }));

  room.on(
    "done",
    ({ outcome }) =>
      outcome.place && wave(board.layout.sentence.map(({ id }) => board.buttons[id])),
    signal,
  );
  fitWords(board.element, board.buttons, round.tiles, signal);
  followPointers(board, signal);
  followKeys(board, signal);
  board.element.setAttribute("aria-describedby", "sentence-keys");
  board.element.addEventListener("change", offerClear);
  board.element.addEventListener("lock", offerClear);
  clear.onclick = clearAll;
  /** @param {string} advice */
  function showTip(advice) {
    part("tip").textContent = advice || t(usualTip(round));
    part("tip").classList.toggle("advice", Boolean(advice));
  }

  showTip("");
  clear.before(helpButton(round, board, room, showTip, signal));
  measure(part("space")).append(board.element);
  // Whoever reaches a tile by the keyboard is told its keys.
  root.onkeyup = ({ target }) => root.classList.toggle("keyed", Boolean(board.tileAt(target)));
  root.onpointerdown = () => root.classList.remove("keyed");

  return {
    element: root,
    setLocked(now) {
      const reopened = locked && !now;
      locked = now;
      if (locked) awaitingBoard = false;
      board.setLocked(locked || awaitingBoard);
      // A move that was under way when the board locked may never have counted.
      if (reopened) askForBoard();
      if (!board.locked) board.sendUnsent();
      offerClear();
    },
    focus() {
      if (document.activeElement?.matches("select, dialog *")) return;
      board.element.focus({ preventScroll: true });
    },
  };
}

/** @param {SentenceRound} round */
function usualTip({ tiles, decoys }) {
  if (decoys) return "sentence.tip.decoys";
  return tiles.some((tile) => tile.end) ? "sentence.tip.marks" : "sentence.tip";
}
