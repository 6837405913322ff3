// Dragging and tapping, with a mouse, a pen or any number of fingers.

/**
 * @import { Spot, Tile } from "#protocol"
 * @import { PlayerBoard } from "./board.js"
 *
 * @typedef {object} Grip
 * @property {Tile} tile
 * @property {PointerEvent} press
 * @property {Spot} origin where the tile was seen at the press, perhaps in mid-glide
 * @property {Spot} scale pixels to a board unit, along each axis
 * @property {boolean} dragged
 */

const TREMBLE_PX = 3; // a press that moves less leaves the tile alone
const TAP_PX = 10; // one that never moves further is still a tap
const CLICK_LAG_MS = 500;

/**
 * @param {PlayerBoard} board
 * @param {AbortSignal} signal
 */
export function followPointers(board, signal) {
  const { element, layout, moves, buttons } = board;
  /** @type {Map<number, Grip>} */
  const grips = new Map();
  let releasedAt = -Infinity;

  /** @param {PointerEvent} press */
  function grab(press) {
    const tile = board.tileAt(press.target);
    const taken = [...grips.values()].some((grip) => grip.tile === tile);
    if (!tile || taken || board.locked || press.button !== 0) return;
    const button = buttons[tile.id];
    const frame = element.getBoundingClientRect();
    const box = button.getBoundingClientRect();
    const scale = { x: frame.width / layout.width, y: frame.height / layout.height };
    const origin = layout.mirror(tile, {
      x: (box.x + box.width / 2 - frame.x) / scale.x - tile.width / 2,
      y: (box.y + box.height / 2 - frame.y) / scale.y - layout.tileHeight / 2,
    });
    grips.set(press.pointerId, { tile, press, origin, scale, dragged: false });
    button.setPointerCapture(press.pointerId);
    button.classList.add("held");
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const grip = grips.get(event.pointerId);
    if (!grip) return;
    const travel = Math.hypot(event.x - grip.press.x, event.y - grip.press.y);
    grip.dragged ||= travel > TAP_PX;
    if (grip.dragged || travel > TREMBLE_PX) board.carry(grip.tile, spotOf(grip, event));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const grip = letGo(event.pointerId);
    releasedAt = event.timeStamp;
    if (!grip) return;
    const { tile, dragged } = grip;
    board.play(tile, dragged ? moves.drop(tile, spotOf(grip, event)) : moves.tap(tile));
  }

  /** @param {number} pointer */
  function cancel(pointer) {
    const grip = letGo(pointer);
    if (grip) board.play(grip.tile, new Map());
  }

  function cancelAll() {
    for (const pointer of grips.keys()) cancel(pointer);
  }

  /** @param {number} pointer */
  function letGo(pointer) {
    const grip = grips.get(pointer);
    grips.delete(pointer);
    if (grip) buttons[grip.tile.id].classList.remove("held");
    return grip;
  }

  /**
   * @param {Grip} grip
   * @param {PointerEvent} event
   */
  function spotOf({ press, origin, scale }, event) {
    const forward = layout.rtl ? press.x - event.x : event.x - press.x;
    return {
      x: Math.round(origin.x + forward / scale.x),
      y: Math.round(origin.y + (event.y - press.y) / scale.y),
    };
  }

  /**
   * Screen readers and voice control click without a pointer.
   * @param {MouseEvent} event
   */
  function click(event) {
    const tile = board.tileAt(event.target);
    if (tile && event.timeStamp - releasedAt > CLICK_LAG_MS) board.play(tile, moves.tap(tile));
  }

  element.addEventListener("pointerdown", grab, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", release, { signal });
  element.addEventListener("pointercancel", (event) => cancel(event.pointerId), { signal });
  element.addEventListener("lostpointercapture", (event) => cancel(event.pointerId), { signal });
  element.addEventListener("click", click, { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  element.addEventListener("lock", cancelAll, { signal });
  addEventListener("blur", cancelAll, { signal });
}
