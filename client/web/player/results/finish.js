import { loadModesOf } from "../../modes/registry.js";
import { awards } from "../../race/awards/index.js";
import { confetti } from "../../race/confetti.js";
import { matchHeadline } from "../../race/headlines.js";
import { setHeadline } from "../../race/players.js";
import { podium } from "../../race/podium.js";
import { standings } from "../../race/standings.js";
import { savedRoom } from "../../room/saved-rooms.js";
import { toast } from "../../shell/announce.js";
import { download } from "../../shell/api.js";
import { ignoreEarlyPresses } from "../../shell/click-guards.js";
import { explainError, t, teachersLocale } from "../../shell/i18n.js";
import { navigate } from "../../shell/router.js";
import { playSound } from "../../shell/sounds.js";
import { template } from "../../shell/template.js";
import { offerStage } from "../../stage/screens.js";
import { withAppeals } from "../lazy-appeals.js";
import { withGhosts } from "../lazy-ghosts.js";
import { withHandicaps } from "../lazy-handicap.js";
import { teamChooser } from "../team-chooser.js";
import { groupButton } from "./group-button.js";

/** @import { Room } from "../../room/room.js" */

const markup = template(`
  <main class="page player-finish">
    <h1 data-part="title"></h1>
    <p class="player-verdict" data-part="own"></p>
    <div class="row">
      <button type="button" class="primary big" data-part="rematch" data-icon="again"
        data-t="player.rematch"></button>
      <button type="button" data-part="review"></button>
      <button type="button" data-part="results" data-icon="download" data-t="player.results"></button>
      <button type="button" class="primary big" data-part="homework"
        data-t="shell.toHomework"></button>
      <button type="button" data-part="today" data-t="shell.myProgress"></button>
      <a class="button" href="./" data-part="home" data-t="shell.home"></a>
    </div>
    <p class="muted" data-part="waiting" data-t="player.waitingForRematch"></p>
    <section class="card stack" data-part="accuracy" hidden>
      <h2 data-t="player.accuracy"></h2>
      <ul class="player-topics" data-part="topics"></ul>
    </section>
    <section class="card stack" data-part="standings"><h2 data-t="race.standings"></h2></section>
  </main>`);
const topicMarkup = template(`
  <li>
    <span data-part="name"></span>
    <span class="race-road"><span class="race-fill"></span></span>
    <b data-part="share"></b>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function finishScreen(room, signal) {
  const { root, part } = markup();
  const { alone, homework, daily } = room.rules;
  const { host, dare } = savedRoom(room.code);
  withAppeals(room, signal, ({ appealPanel }) => part("waiting").after(appealPanel(room, signal)));
  if (alone) {
    part("standings").remove();
  } else {
    part("title").after(podium(room, signal));
    part("own").after(teamChooser(room, signal));
    part("accuracy").before(awards(room, signal));
    part("standings").append(standings(room, signal));
  }
  if (room.latest.finished?.standings.some(({ score }) => score > 0) !== false) {
    root.append(confetti());
    playSound("podium");
  }
  part("home").before(groupButton(room, signal));
  withHandicaps(room, signal, ({ handicapChooser }) =>
    part("waiting").after(handicapChooser(room, signal)),
  );
  if (room.hasGhosts || room.rules.dares) {
    withGhosts(signal, ({ ghostResults, ghostVerdict, sendRunButton }) => {
      if (room.hasGhosts) part("own").after(ghostVerdict(room, signal), ghostResults(room, signal));
      if (room.rules.dares) part(dare ? "rematch" : "results").before(sendRunButton(room, signal));
    });
  }
  leaveByHomeLinks(room, signal);
  offerStage(room, signal, (buttons) => part("home").before(buttons));

  ignoreEarlyPresses(part("rematch"), part("review"), part("homework"), part("home"));
  ignoreEarlyPresses(part("today"));
  if (daily) {
    part("today").classList.add("primary", "big");
    part("rematch").before(part("today"));
  }
  part("today").onclick = () => {
    room.leave();
    navigate({ page: "today", after: room.code });
  };
  part("homework").hidden = !homework;
  part("homework").onclick = () => navigate(room.wayBack);
  if (dare) part("rematch").classList.remove("primary", "big");
  part("rematch").onclick = () => (dare ? navigate(room.wayBack) : room.send({ type: "rematch" }));
  part("review").onclick = () => room.send({ type: "rematch", review: true });
  part("results").onclick = () => {
    const source = `api/rooms/${room.code}/results.xlsx?language=${teachersLocale}`;
    const saving = download(source, `wordrace-${room.code}.xlsx`, { token: host });
    saving.catch((error) => toast(explainError(error), "bad"));
  };

  async function draw() {
    const { score = 0, built = 0 } = room.latest.seat?.standing ?? {};
    const rank = room.latest.seat?.place;
    const missed = room.latest.finished?.missed ?? 0;
    const tally = `${t("race.points", { count: score })} · ${t("player.built", { count: built })}`;
    const ownHeadline = t(homework ? "player.handedIn" : "player.practiceOver");
    setHeadline(part("title"), alone ? ownHeadline : matchHeadline(room));
    part("results").hidden = alone || !host || !room.latest.finished?.report;
    part("own").hidden = !(alone || rank) || room.watchesFinal;
    part("own").textContent =
      alone || !rank || score === 0 ? tally : `${t("player.rank", { rank })} · ${tally}`;
    part("rematch").hidden = !room.hosts || daily;
    part("waiting").hidden = room.rules.fixed || room.hosts;
    part("review").hidden = !room.hosts || missed === 0;
    part("review").textContent = t("player.review", { count: missed });

    const topics = await topicRows(room);
    part("accuracy").hidden = topics.length === 0;
    part("topics").replaceChildren(...topics);
  }

  room.watch(["finished", "seat"], draw, signal);
  return root;
}

/**
 * Whoever goes home from the podium is not dealt into the rematch.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
function leaveByHomeLinks(room, signal) {
  /** @param {MouseEvent} event */
  function follow(event) {
    const opensTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensTab || !(/** @type {Element} */ (event.target).closest('a[href="./"]'))) return;
    event.preventDefault();
    room.leave();
    navigate({});
  }
  addEventListener("click", follow, { signal });
}

/** @param {Room} room */
async function topicRows(room) {
  const modes = await loadModesOf(room.settings);
  const topicName = modes.find((mode) => mode.topicName)?.topicName ?? String;

  return Object.entries(room.latest.seat?.accuracy ?? {}).map(([topic, { right, asked }]) => {
    const { root, part } = topicMarkup();
    root.style.setProperty("--progress", String(right / asked));
    part("name").textContent = topicName(topic);
    part("share").textContent = t("player.share", { right, asked });
    return root;
  });
}
