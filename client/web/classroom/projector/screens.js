// What the projector shows below the invitation in each phase.

import { awards } from "../../race/awards/index.js";
import { countdown, roundLabel } from "../../race/countdown.js";
import { matchHeadline, roundHeadline, winnerHeadline } from "../../race/headlines.js";
import { hintLine } from "../../race/hint.js";
import { pauseNotice } from "../../race/pause.js";
import { podium } from "../../race/podium.js";
import { racetrack } from "../../race/racetrack/index.js";
import { revealCard } from "../../race/reveal.js";
import { standings } from "../../race/standings.js";
import { timer } from "../../race/timer.js";
import { waitingNotice } from "../../race/waiting.js";
import { t } from "../../shell/i18n.js";
import { playSound } from "../../shell/sounds.js";
import { template } from "../../shell/template.js";
import { solvedLine } from "../class-status.js";
import { scaledToFit } from "./fit-text.js";
import { teamRoster } from "./team-roster.js";

/** @import { Screen } from "../../race/phase-screens.js" */

const LARGEST_ANSWER = 2;
const LARGEST_STANDINGS = 1.24;
const LEADERS_AT_REVEAL = 6;
const LEADERS_AT_FINISH = 8;

const markup = template(`
  <main class="projector-screen">
    <div class="projector-head" data-part="head"><h1 data-part="title"></h1></div>
    <div class="projector-body" data-part="body"></div>
  </main>`);
const winnerMarkup = template(`<p class="projector-winner" role="status"></p>`);
const tallyMarkup = template(`<small class="projector-tally"></small>`);

/** @param {string} phase by which the styles lay the screen out */
function frame(phase) {
  const screen = markup();
  screen.root.dataset.phase = phase;
  return screen;
}

/** @type {Screen} */
function lobbyScreen(room, signal) {
  const { root, part } = frame("lobby");
  part("head").append(t(`mode.${room.settings.mode}.pitch`));
  part("body").append(scaledToFit(teamRoster(room, signal), signal));

  function draw() {
    const count = room.latest.room?.seated ?? 0;
    part("title").textContent = count ? t("classroom.joined", { count }) : t("classroom.joinNow");
  }

  room.watch(["room"], draw, signal);
  return root;
}

/** @type {Screen} */
function countdownScreen(room, signal) {
  const { root, part } = frame("countdown");
  const mode = room.latest.phase?.mode;
  part("title").textContent = roundLabel(room);
  if (mode) part("head").append(t(`mode.${mode}.pitch`));
  part("body").append(countdown(room, signal), pauseNotice(room, signal));
  return root;
}

/** @type {Screen} */
function raceScreen(room, signal) {
  const { root, part } = frame("playing");
  const { root: winner } = winnerMarkup();
  const { root: tally } = tallyMarkup();
  part("title").append(roundLabel(room), " ", tally);
  part("head").append(winner, timer(room, signal));
  part("head").after(hintLine(room, signal));
  part("body").append(racetrack(room, signal), pauseNotice(room, signal));
  root.append(waitingNotice(room, signal));
  root.append(standings(room, signal, { limit: 0 })); // the teams alone

  function drawTally() {
    const line = solvedLine(room);
    if (tally.textContent !== line) tally.textContent = line; // or the page is laid out each tick
  }

  function drawWinner() {
    const headline = winnerHeadline(room);
    if (winner.textContent !== headline) winner.textContent = headline; // or it is read out again
  }

  room.watch(["winner", "leader", "room"], drawWinner, signal);
  room.watch(["room", "tick"], drawTally, signal);
  return root;
}

/** @type {Screen} */
function revealScreen(room, signal) {
  const { root, part } = frame("reveal");
  part("head").append(pauseNotice(room, signal), timer(room, signal));
  part("body").append(
    scaledToFit(revealCard(room, signal), signal, LARGEST_ANSWER),
    scaledToFit(standings(room, signal, { limit: LEADERS_AT_REVEAL }), signal, LARGEST_STANDINGS),
  );
  room.watch(["reveal", "room"], () => part("title").replaceChildren(roundHeadline(room)), signal);
  return root;
}

/** @type {Screen} */
function finishScreen(room, signal) {
  const { root, part } = frame("finished");
  part("body").append(
    scaledToFit(podium(room, signal), signal),
    scaledToFit(standings(room, signal, { limit: LEADERS_AT_FINISH }), signal, LARGEST_STANDINGS),
  );
  root.append(awards(room, signal));
  room.watch(["finished"], () => part("title").replaceChildren(matchHeadline(room)), signal);
  playSound("podium");
  return root;
}

export const SCREENS = {
  lobby: lobbyScreen,
  countdown: countdownScreen,
  playing: raceScreen,
  reveal: revealScreen,
  finished: finishScreen,
};
