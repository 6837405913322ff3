// What a spectator sees around the rounds.

import { confetti } from "../race/confetti.js";
import { countdown, roundLabel } from "../race/countdown.js";
import { matchHeadline, roundHeadline } from "../race/headlines.js";
import { invitation } from "../race/invitation.js";
import { pauseNotice } from "../race/pause.js";
import { podium } from "../race/podium.js";
import { revealCard } from "../race/reveal.js";
import { roster } from "../race/roster.js";
import { standings } from "../race/standings.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Screen } from "../race/stage.js" */

const markup = template(`<main class="page spectator-screen"><h1 data-part="title"></h1></main>`);
const columnsMarkup = template(`<div class="spectator-columns"></div>`);
const cardMarkup = template(`<div class="card"></div>`);

/** @type {Screen} */
export function lobbyScreen(room, signal) {
  const { root, part } = markup();
  part("title").textContent = t("spectator.waiting");
  root.append(card(roster(room, signal)), card(invitation(room)));
  return root;
}

/** @type {Screen} */
export function countdownScreen(room, signal) {
  const { root, part } = markup();
  part("title").textContent = roundLabel(room);
  root.append(pauseNotice(room, signal), countdown(room, signal));
  return root;
}

/** @type {Screen} */
export function revealScreen(room, signal) {
  const { root, part } = markup();
  room.watch(["reveal"], () => part("title").replaceChildren(roundHeadline(room)), signal);
  const columns = columnsMarkup().root;
  columns.append(revealCard(room, signal), card(standings(room, signal)));
  root.append(pauseNotice(room, signal), columns);
  return root;
}

/** @type {Screen} */
export function finishScreen(room, signal) {
  const { root, part } = markup();
  room.watch(["finished"], () => part("title").replaceChildren(matchHeadline(room)), signal);
  root.append(podium(room, signal), card(standings(room, signal)), confetti());
  return root;
}

/** @param {Node} content */
function card(content) {
  const { root } = cardMarkup();
  root.append(content);
  return root;
}
