import { roundLabel } from "../../race/countdown.js";
import { roundHeadline } from "../../race/headlines.js";
import { pauseNotice } from "../../race/pause.js";
import { setHeadline } from "../../race/players.js";
import { revealCard } from "../../race/reveal.js";
import { standings } from "../../race/standings.js";
import { eachSecond } from "../../race/timer.js";
import { ignoreEarlyPresses } from "../../shell/click-guards.js";
import { t } from "../../shell/i18n.js";
import { navigate } from "../../shell/router.js";
import { template } from "../../shell/template.js";
import { offerStage } from "../../stage/screens.js";
import { withAppeals } from "../lazy-appeals.js";
import { withGhosts } from "../lazy-ghosts.js";
import { outcomeLine } from "../outcome-line.js";
import { settingSwitch } from "../setting-switch.js";

/** @import { Room } from "../../room/room.js" */

const STANDINGS = 8;

const markup = template(`
  <main class="page">
    <div class="row spread" data-part="head">
      <div>
        <p class="muted"><span data-part="round"></span> <b class="badge" data-part="place"></b></p>
        <h1 data-part="title"></h1>
      </div>
      <div class="row player-onward">
        <p class="muted" data-part="wait" role="timer"></p>
        <button type="button" data-part="finish" data-t="player.finish"></button>
        <button type="button" class="primary" data-part="next" data-icon="next"
          data-t="player.next"></button>
      </div>
    </div>
    <div class="player-columns">
      <div class="player-column" data-part="answer">
        <p class="player-verdict" data-part="verdict"></p>
      </div>
      <section class="card stack" data-part="standings"><h2 data-t="race.standings"></h2></section>
    </div>
  </main>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function revealScreen(room, signal) {
  const { root, part } = markup();
  const { alone, homework } = room.rules;
  const { round, rounds } = room.latest.phase ?? {};
  part("round").textContent = roundLabel(room);
  part("head").after(pauseNotice(room, signal));
  part("answer").append(revealCard(room, signal));
  offerStage(room, signal, (buttons) => part("head").after(buttons));
  part("next").onclick = () => room.send({ type: "next" });
  ignoreEarlyPresses(part("next"), part("finish"));
  part("finish").hidden = !alone || (homework && round === rounds);
  part("finish").onclick = () => (homework ? navigate(room.wayBack) : room.send({ type: "end" }));
  if (homework) part("finish").textContent = t("player.stop");
  if (alone) part("answer").append(settingSwitch(room, "untimed", signal));
  if (alone) part("standings").remove();
  else part("standings").append(standings(room, signal, { limit: STANDINGS }));
  if (room.hasGhosts) {
    withGhosts(signal, ({ ghostResults, ghostVerdict }) => {
      part("verdict").after(ghostVerdict(room, signal));
      part("answer").after(ghostResults(room, signal));
    });
  }
  withAppeals(room, signal, ({ appealPanel }) => part("verdict").after(appealPanel(room, signal)));

  function draw() {
    const { reveal, done } = room.latest;
    const outcome = reveal?.outcomes.find(({ id }) => id === room.id) ?? done?.outcome;
    const ownHeadline = t(outcome?.place ? "player.wellDone" : "player.notThisTime");
    setHeadline(part("title"), alone ? ownHeadline : roundHeadline(room));
    part("verdict").hidden = !outcome || outcome.excused === "away";
    const returns = room.latest.seat?.returns ? ` · ${t("player.returns")}` : "";
    part("verdict").textContent = outcome ? outcomeLine(room, outcome) + returns : "";
    part("verdict").classList.toggle("solved", Boolean(outcome?.place));
    part("next").hidden = !(room.hosts || homework);
    const { place, standing } = room.latest.seat ?? {};
    part("place").hidden = alone || room.watchesFinal || !place || !standing?.score;
    part("place").textContent = t("player.rank", { rank: place ?? 0 });
  }

  room.watch(["reveal", "seat", "room"], draw, signal);
  eachSecond(room, signal, (seconds) => {
    const waiting = room.hosts || homework ? "" : t("player.waitingForHost");
    part("wait").textContent = seconds === null ? waiting : t("player.nextIn", { seconds });
  });
  return root;
}
