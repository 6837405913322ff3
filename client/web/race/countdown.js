import { formatNumber, t } from "../shell/i18n.js";
import { playSound } from "../shell/sounds.js";
import { template } from "../shell/template.js";
import { eachSecond } from "./timer.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`<div class="race-countdown" role="timer"></div>`);
const numberMarkup = template(`<span class="tile"></span>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function countdown(room, signal) {
  const { root } = markup();
  eachSecond(room, signal, (seconds) => {
    if (room.latest.phase?.phase !== "countdown") return;
    const number = numberMarkup().root;
    number.textContent = seconds ? formatNumber(seconds) : t("race.go");
    root.replaceChildren(number);
    playSound(seconds ? "count" : "go");
  });
  return root;
}

/**
 * "Round 2 of 5", or "Round 2" where there is no end.
 * @param {Room} room
 */
export function roundLabel(room) {
  const { round = 0, rounds = null } = room.latest.phase ?? {};
  const label = rounds ? t("race.roundOf", { round, rounds }) : t("race.round", { round });
  return room.finalists.length ? t("race.final", { round: label }) : label;
}
