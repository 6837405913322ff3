// What the projector shows below the invitation in each phase.

import { countdown, roundLabel } from "../../race/countdown.js";
import { matchHeadline, roundHeadline, winnerHeadline } from "../../race/headlines.js";
import { hintLine } from "../../race/hint.js";
import { lanes } from "../../race/lanes.js";
import { pauseNotice } from "../../race/pause.js";
import { podium } from "../../race/podium.js";
import { revealCard } from "../../race/reveal.js";
import { standings } from "../../race/standings.js";
import { timer } from "../../race/timer.js";
import { waitingNotice } from "../../race/waiting.js";
import { t } from "../../shell/i18n.js";
import { measure } from "../../shell/measure.js";
import { playSound } from "../../shell/sounds.js";
import { template } from "../../shell/template.js";
import { solvedLine } from "../class-status.js";
import { scaledToFit, widestInEms } from "./fit-text.js";
import { teamRoster } from "./team-roster.js";

/** @import { Screen } from "../../race/phase-screens.js" */

const LANES_PER_COLUMN = 20;
const BOT_BADGE_EMS = 2.6;
const LARGEST_ANSWER = 2;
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
  const perColumn = innerWidth > innerHeight ? LANES_PER_COLUMN : undefined;
  measure(part("body")).append(lanes(room, signal, { perColumn }), pauseNotice(room, signal));
  root.append(waitingNotice(room, signal));
  root.append(standings(room, signal, { limit: 0 })); // the teams alone

  function drawWinner() {
    const headline = winnerHeadline(room);
    if (winner.textContent !== headline) winner.textContent = headline; // or it is read out again
  }

  // What the names do not need goes to larger type and longer roads.
  function measureNames() {
    const names = widestInEms(room.players.map(({ name }) => name));
    const badge = room.players.some(({ bot }) => bot) ? BOT_BADGE_EMS : 0;
    root.style.setProperty("--name-ems", String(names + badge));
  }

  room.watch(["winner", "leader", "room"], drawWinner, signal);
  room.watch(["room", "tick"], () => tally.replaceChildren(solvedLine(room)), signal);
  room.watch(["room"], measureNames, signal);
  return root;
}

/** @type {Screen} */
function revealScreen(room, signal) {
  const { root, part } = frame("reveal");
  part("head").append(pauseNotice(room, signal), timer(room, signal));
  part("body").append(
    scaledToFit(revealCard(room, signal), signal, LARGEST_ANSWER),
    scaledToFit(standings(room, signal, { limit: LEADERS_AT_REVEAL }), signal),
  );
  room.watch(["reveal", "room"], () => part("title").replaceChildren(roundHeadline(room)), signal);
  return root;
}

/** @type {Screen} */
function finishScreen(room, signal) {
  const { root, part } = frame("finished");
  part("body").append(
    scaledToFit(podium(room, signal), signal),
    scaledToFit(standings(room, signal, { limit: LEADERS_AT_FINISH }), signal),
  );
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
