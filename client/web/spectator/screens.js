// What a spectator sees around the rounds.

import { awards } from "../race/awards/index.js";
import { confetti } from "../race/confetti.js";
import { countdown, roundLabel } from "../race/countdown.js";
import { matchHeadline, roundHeadline } from "../race/headlines.js";
import { invitation } from "../race/invitation.js";
import { pauseNotice } from "../race/pause.js";
import { setHeadline } from "../race/players.js";
import { podium } from "../race/podium.js";
import { revealCard } from "../race/reveal.js";
import { roster } from "../race/roster.js";
import { standings } from "../race/standings.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { voiceChooser } from "../shell/voice-chooser.js";

/**
 * @import { Screen } from "../race/phase-screens.js"
 * @import { Room } from "../room/room.js"
 */

const markup = template(`<main class="page spectator-screen"><h1 data-part="title"></h1></main>`);
const columnsMarkup = template(`<div class="spectator-columns"></div>`);
const cardMarkup = template(`<div class="card"></div>`);

/** @type {Screen} */
export function lobbyScreen(room, signal) {
  const { root, part } = markup();
  part("title").textContent = t("spectator.waiting");
  const invited = card(invitation(room));
  room.watch(["room"], () => invited.toggleAttribute("hidden", !takesPlayers(room)), signal);
  root.append(card(roster(room, signal)), invited, voiceChooser(room.settings.language, signal));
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
  room.watch(["reveal", "room"], () => setHeadline(part("title"), roundHeadline(room)), signal);
  root.classList.add("spectator-wide");
  const columns = columnsMarkup().root;
  columns.append(revealCard(room, signal), card(standings(room, signal)));
  root.append(pauseNotice(room, signal), columns, voiceChooser(room.settings.language, signal));
  return root;
}

/** @type {Screen} */
export function finishScreen(room, signal) {
  const { root, part } = markup();
  room.watch(["finished"], () => setHeadline(part("title"), matchHeadline(room)), signal);
  root.append(
    podium(room, signal),
    awards(room, signal),
    card(standings(room, signal)),
    confetti(),
  );
  return root;
}

/** @param {Room} room */
export function takesPlayers({ settings, rules }) {
  return !rules.alone && !settings.locked;
}

/** @param {Node} content */
function card(content) {
  const { root } = cardMarkup();
  root.append(content);
  return root;
}
