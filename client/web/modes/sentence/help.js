// The button that asks for the next tile, and the pointing out of that tile.

import { announce } from "../../shell/announce.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/**
 * @import { SentenceRound } from "#protocol"
 * @import { Room } from "../../room/room.js"
 * @import { PlayerBoard } from "./board.js"
 */

const markup = template(`
  <button type="button" class="compact quiet sentence-help">
    <span data-t="sentence.help"></span> <bdi class="badge" data-part="cost"></bdi>
  </button>`);
const placeMarkup = template(`<span class="sentence-help-place" aria-hidden="true"></span>`);

/**
 * @param {SentenceRound} round
 * @param {PlayerBoard} board
 * @param {Room} room
 * @param {(advice: string) => void} say puts the help into words; they are empty once it is followed
 * @param {AbortSignal} signal
 */
export function helpButton(round, board, room, say, signal) {
  const { root, part } = markup();
  const { layout, moves, buttons } = board;
  const badge = placeMarkup().root;
  let byKeyboard = false;

  function drawCost() {
    const count = room.latest.seat?.help_cost ?? null;
    root.hidden = count === null;
    part("cost").textContent = count ? `−${formatNumber(count)}` : t("sentence.help.free");
    root.title = count ? t("sentence.help.cost", { points: count }) : "";
  }

  /**
   * @param {number} id
   * @param {number | null} place
   */
  function pointOut(id, place) {
    forget();
    const tile = layout.tiles[id];
    moves.advice = { tile, place };
    badge.dataset.place = place ? formatNumber(place) : "×";
    buttons[id].append(badge);
    buttons[id].classList.add("advised");
    const word = tile.text;
    const advice = t(place ? "sentence.help.place" : "sentence.help.decoy", {
      word,
      place: place ?? 0,
    });
    say(advice);
    return advice;
  }

  function forget() {
    if (!moves.advice) return;
    buttons[moves.advice.tile.id].classList.remove("advised");
    badge.remove();
    moves.advice = null;
    say("");
  }

  function forgetIfFollowed() {
    const { advice } = moves;
    if (advice && layout.sentence.indexOf(advice.tile) + 1 === (advice.place ?? 0)) forget();
  }

  root.onclick = ({ detail }) => {
    byKeyboard = detail === 0;
    if (!board.locked) room.send({ type: "help", round: round.round });
  };
  room.on(
    "help",
    ({ tile, place }) => {
      announce(pointOut(tile, place));
      // A keyboard is then one press from following it.
      if (byKeyboard) buttons[tile].focus({ preventScroll: true });
    },
    signal,
  );
  room.watch(["seat"], drawCost, signal);
  board.element.addEventListener("change", forgetIfFollowed);
  for (const [id, place] of round.helped.slice(-1)) pointOut(id, place);
  forgetIfFollowed();
  return root;
}
