// What the console shows above the class in each phase.

import { awards } from "../../race/awards/index.js";
import { roundHeadline } from "../../race/headlines.js";
import { hintLine } from "../../race/hint.js";
import { invitation } from "../../race/invitation.js";
import { phaseScreens } from "../../race/phase-screens.js";
import { podium } from "../../race/podium.js";
import { revealCard } from "../../race/reveal.js";
import { standings } from "../../race/standings.js";
import { offerDownloads } from "../../reports/downloads.js";
import { savedRoom } from "../../room/saved-rooms.js";
import { api } from "../../shell/api.js";
import { setAction, settleGuard } from "../../shell/click-guards.js";
import { loadFeature, loadModule } from "../../shell/features.js";
import { linkTo } from "../../shell/router.js";
import { template } from "../../shell/template.js";
import { loadStage, offerStage } from "../../stage/screens.js";
import { sendCommand } from "./command.js";
import { projectorLink } from "./toolbar.js";

/**
 * @import { Screen } from "../../race/phase-screens.js"
 * @import { Room } from "../../room/room.js"
 */

const LEADERS = 8;

const lobbyMarkup = template(`
  <div class="console-columns console-lobby">
    <div class="card" data-part="invitation"></div>
    <section class="card stack">
      <h2 data-t="classroom.guide"></h2>
      <ol>
        <li data-t="classroom.guide.projector"></li>
        <li data-t="classroom.guide.join"></li>
        <li data-t="classroom.guide.start"></li>
      </ol>
      <div class="row" data-part="projector"></div>
    </section>
  </div>`);
const revealMarkup = template(`
  <div class="console-columns">
    <section class="card stack" data-part="standings">
      <div class="row spread" data-part="head"><h2 data-part="winner"></h2></div>
    </section>
  </div>`);
const stageMarkup = template(`<div class="stack console-stage"></div>`);
const finishMarkup = template(`
  <div class="console-columns">
    <div class="console-column">
      <section class="card stack" data-part="results">
        <h2 data-t="classroom.results"></h2>
        <p class="muted" data-part="unreported" data-t="classroom.unreported"></p>
        <div class="row">
          <a class="button" target="_blank" data-part="report" data-icon="eye"
            data-t="classroom.report"></a>
          <button type="button" data-part="xlsx" data-icon="download" data-t="classroom.xlsx"></button>
          <button type="button" data-part="csv" data-icon="download" data-t="classroom.csv"></button>
          <button type="button" data-part="rematch" data-icon="again"
            data-t="classroom.rematch"></button>
        </div>
        <p class="muted" data-part="choosing" data-t="classroom.chooseTeams"></p>
      </section>
      <div data-part="advice"></div>
    </div>
    <section class="card stack" data-part="standings"><h2 data-t="race.standings"></h2></section>
  </div>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function phasePanel(room, signal) {
  const root = phaseScreens(room, signal, {
    lobby: lobbyPanel,
    countdown: hintLine,
    playing: (...args) => (room.finalists.length ? finalPanel : hintLine)(...args),
    reveal: (...args) => (room.showsBoards ? talkPanel : revealPanel)(...args),
    finished: finishPanel,
  });
  root.className = "console-panel";
  return root;
}

/** @type {Screen} */
function lobbyPanel(room) {
  const { root, part } = lobbyMarkup();
  part("invitation").append(invitation(room));
  part("projector").append(projectorLink(room, "classroom.openProjector"));
  return root;
}

/** @type {Screen} */
async function finalPanel(room, signal) {
  const { finalBoards, stageButtons } = await loadStage();
  const { root } = stageMarkup();
  root.append(hintLine(room, signal), finalBoards(room, signal), stageButtons(room, signal));
  return root;
}

/** @type {Screen} */
async function talkPanel(room, signal) {
  const { shownBoards, stageButtons } = await loadStage();
  const { root } = stageMarkup();
  root.append(shownBoards(room, signal), stageButtons(room, signal));
  return root;
}

/** @type {Screen} */
function revealPanel(room, signal) {
  const { root, part } = revealMarkup();
  root.prepend(revealCard(room, signal));
  offerStage(room, signal, (buttons) => part("head").append(buttons));
  part("standings").append(standings(room, signal, { limit: LEADERS }));
  room.watch(["reveal", "room"], () => part("winner").replaceChildren(roundHeadline(room)), signal);
  return root;
}

/** @type {Screen} */
function finishPanel(room, signal) {
  const { root, part } = finishMarkup();
  part("standings").append(podium(room, signal), awards(room, signal), standings(room, signal));
  offerStage(room, signal, (buttons) => part("results").append(buttons));
  const settled = settleGuard(draw, signal);
  let advising = new AbortController();
  signal.addEventListener("abort", () => advising.abort());

  function draw() {
    const { match = "", missed = 0, report = false } = room.latest.finished ?? {};
    part("report", HTMLAnchorElement).href = linkTo({ page: "reports", match, from: room.code });
    offerDownloads(
      part,
      `api/matches/${match}`,
      `wordrace-${room.code}`,
      savedRoom(room.code).host,
    );
    for (const name of ["report", "xlsx", "csv"]) part(name).hidden = !report;
    part("unreported").hidden = report || room.finalists.length > 0;
    part("choosing").hidden = !(room.settings.teams && room.settings.choose_teams);
    part("rematch").hidden = missed === 0 || room.rules.fixed; // or it is the next step
    setAction(part("rematch"), settled(match) && (() => sendCommand(room, { type: "rematch" })));
  }

  // Anew for each `finished`, as removing or readmitting a pupil changes what was missed.
  async function advise() {
    advising.abort();
    advising = new AbortController();
    const { match = "", missed = 0 } = room.latest.finished ?? {};
    if (missed === 0) return part("advice").replaceChildren();
    // Nothing is lost if it fails: the report starts with the same.
    const card = await advice(room, match, advising.signal).catch(() => null);
    if (card) part("advice").replaceChildren(card);
  }

  room.watch(["room", "finished"], draw, signal);
  room.watch(["finished"], advise, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {string} match
 * @param {AbortSignal} signal
 */
async function advice(room, match, signal) {
  const [{ teachNext }, report] = await Promise.all([
    loadFeature("reports", loadModule("reports/teach-next.js")),
    api(`api/matches/${match}`, { token: savedRoom(room.code).host, signal }),
  ]);
  return teachNext(report.items, report.match.language);
}
