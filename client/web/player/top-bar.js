import { hintChooser } from "../race/hint.js";
import { hostNotice } from "../race/host-notice.js";
import { showTeam } from "../race/players.js";
import { muteButton } from "../race/sound.js";
import { timer } from "../race/timer.js";
import { toast } from "../shell/announce.js";
import { formatNumber, t } from "../shell/i18n.js";
import { logo } from "../shell/masthead.js";
import { template } from "../shell/template.js";
import { loadMenu } from "./lazy-parts.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <header class="player-bar">
    <div class="row" data-part="row">
      <span class="player-clock" data-part="clock"></span>
      <p class="player-tally">
        <b data-part="score"></b>
        <span class="muted" data-part="built"></span>
        <span class="badge race-team" data-part="team" data-t-title="player.team"></span>
      </p>
      <span class="player-tools">
        <button type="button" class="quiet square" data-part="menu" data-icon="menu"
          data-t-label="player.menu"></button>
      </span>
    </div>
  </header>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function topBar(room, signal) {
  const { root, part } = markup();
  part("row").prepend(logo());
  root.append(hostNotice(room, signal));
  part("clock").append(timer(room, signal));
  const hints = hintChooser(room, signal);
  part("menu").before(hints, muteButton());
  part("menu").onclick = () =>
    loadMenu().then(
      ({ openMenu }) => openMenu(room, signal),
      () => toast(t("error.unreachable"), "bad"),
    );

  function draw() {
    const phase = room.latest.phase?.phase;
    const { score = 0, built = 0, team = null } = room.latest.seat?.standing ?? {};
    root.dataset.phase = phase;
    part("clock").hidden = phase !== "playing" || room.latest.done?.outcome.excused === "late";
    part("score").hidden = phase === "lobby";
    part("score").textContent = formatNumber(score);
    part("score").title = t("player.score");
    part("built").hidden = phase === "lobby" || team !== null;
    part("built").textContent = t("player.built", { count: built });
    showTeam(part("team"), team);
  }

  room.watch(["phase", "seat", "done"], draw, signal);
  const noteHints = () => root.classList.toggle("with-hints", !hints.hidden);
  room.watch(["room", "seat", "phase", "hint"], noteHints, signal);
  return root;
}
