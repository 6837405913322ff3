// Playing by keyboard alone. The board is one tab stop.

import { announce } from "../../shell/announce.js";
import { t } from "../../shell/i18n.js";
import { distance } from "./tile-layout.js";

/**
 * @import { Tile } from "#protocol"
 * @import { PlayerBoard } from "./board.js"
 * @import { Plan } from "./tile-layout.js"
 */

/**
 * @param {PlayerBoard} board
 * @param {AbortSignal} signal
 */
export function followKeys(board, signal) {
  const { element, layout, moves, buttons } = board;
  const [back, forward] = layout.rtl ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
  let current = layout.tray[0] ?? layout.sentence[0];
  buttons[current.id].tabIndex = 0;

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key means anything here
   */
  function press({ key, shiftKey, repeat, target }) {
    const laid = layout.isLaid(current);
    if (key === "Enter" || key === " ") {
      if (target === element) focus(current);
      else if (!repeat) play(current, moves.tap(current));
    } else if (key === "Backspace") {
      const last = layout.sentence.slice(-1)[0];
      if (last) play(last, moves.takeBack([last]));
    } else if (shiftKey && (key === back || key === forward)) {
      if (laid) play(current, moves.reorder(current, key === back ? -1 : 1));
    } else {
      const next = destination(key);
      if (!next) return false;
      focus(target === element && key.startsWith("Arrow") ? current : next);
    }
    return true;
  }

  /** @param {string} key */
  function destination(key) {
    const tiles = [...layout.sentence, ...layout.tray];
    const index = tiles.indexOf(current);
    const onward = [...tiles.slice(index + 1), ...tiles.slice(0, index + 1)];
    if (key === forward) return onward[0];
    if (key === back) return tiles.slice(index - 1)[0];
    if (key === "Home") return tiles[0];
    if (key === "End") return tiles.slice(-1)[0];
    if (key === "ArrowUp") return nearest(-1);
    if (key === "ArrowDown") return nearest(1);
    if (key.length > 1) return undefined;
    return onward.find((tile) => !layout.isLaid(tile) && initial(tile.text) === initial(key));
  }

  /** @param {number} down 1, or -1 for up */
  function nearest(down) {
    const beyond = layout.tiles.filter(({ y }) => (y - current.y) * down > layout.tileHeight / 2);
    return beyond.sort((a, b) => distance(a, current) - distance(b, current))[0] ?? current;
  }

  /** @param {Tile} tile */
  function focus(tile) {
    buttons[tile.id].focus({ preventScroll: true });
  }

  /**
   * @param {Tile} tile
   * @param {Plan} plan
   */
  function play(tile, plan) {
    if (board.locked) return;
    board.play(tile, plan);
    const place = layout.sentence.indexOf(tile) + 1;
    announce(t(place ? "sentence.placed" : "sentence.takenBack", { word: tile.text, place }));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!shortcut && press(event)) event.preventDefault();
  }

  /** @param {FocusEvent} event */
  function onFocus({ target }) {
    buttons[current.id].tabIndex = -1;
    current = board.tileAt(target) ?? current;
    buttons[current.id].tabIndex = 0;
  }

  element.addEventListener("keydown", onKey, { signal });
  element.addEventListener("focusin", onFocus, { signal });
}

/**
 * The first letter without its accent, so that U finds "über".
 * @param {string} text
 */
function initial(text) {
  return (text.normalize("NFD").match(/[\p{L}\p{N}]/u)?.[0] ?? text).toLowerCase();
}
