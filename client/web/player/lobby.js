// Before play: the lobby and the countdown.

import { countdown, roundLabel } from "../race/countdown.js";
import { invitation } from "../race/invitation.js";
import { pauseNotice } from "../race/pause.js";
import { teamName } from "../race/players.js";
import { roster } from "../race/roster.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { howTo } from "./how-to.js";

/** @import { Room } from "../room/room.js" */

const lobbyMarkup = template(`
  <main class="page">
    <div class="row spread">
      <h1 data-part="title"></h1>
      <button type="button" class="primary big player-go" data-part="start" data-icon="play"
        data-t="player.start"></button>
      <p class="row muted" data-part="waiting">
        <span class="spinner"></span><span data-t="player.waitingForStart"></span>
      </p>
    </div>
    <div class="player-lobby">
      <div class="card" data-part="invitation"></div>
      <div class="card stack player-company" data-part="players">
        <label class="field" data-part="teams">
          <span data-t="player.team"></span><select data-part="team"></select>
        </label>
        <div class="row" data-part="bots">
          <button type="button" data-part="addBot" data-icon="plus" data-t="player.addBot"></button>
          <select data-part="strength" data-t-label="player.botStrength">
            <option value="easy" data-t="player.bot.easy"></option>
            <option value="medium" data-t="player.bot.medium" selected></option>
            <option value="hard" data-t="player.bot.hard"></option>
          </select>
        </div>
        <div class="row" data-part="removed"></div>
      </div>
      <div class="card" data-part="howTo"></div>
    </div>
  </main>`);
const readmitMarkup = template(`<button type="button" class="quiet" data-icon="again"></button>`);

const countdownMarkup = template(`
  <main class="page player-countdown">
    <h1 data-part="title"></h1>
    <div class="card" data-part="howTo"></div>
  </main>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function lobbyScreen(room, signal) {
  const { root, part } = lobbyMarkup();
  const team = part("team", HTMLSelectElement);
  // A class has the invitation on its projector, and a guest needs the rules before it.
  if (!room.hosts) {
    part("players").before(part("howTo"));
    part("players").after(part("invitation"));
  }
  if (room.settings.kind === "friends") part("invitation").append(invitation(room));
  else part("invitation").remove();
  part("bots").before(roster(room, signal));
  part("howTo").append(howTo(room, signal));

  part("start").onclick = () => room.send({ type: "start" });
  part("addBot").onclick = () =>
    room.send({ type: "add_bots", strength: part("strength", HTMLSelectElement).value });
  team.onchange = () => room.send({ type: "team", team: Number(team.value) });

  function draw() {
    const { teams, choose_teams } = room.settings;
    const own = room.players.find(({ id }) => id === room.id);
    part("title").textContent = t("player.welcome", { name: own?.name ?? "" });
    part("start").hidden = part("bots").hidden = !room.hosts;
    part("waiting").hidden = room.hosts;
    part("howTo").hidden = !room.latest.phase?.mode;
    part("teams").hidden = !(teams && choose_teams);
    if (team.length !== teams) {
      const names = Array.from({ length: teams }, (_, index) => teamName(index));
      team.replaceChildren(...names.map((name, index) => new Option(name, String(index))));
    }
    team.value = String(own?.team);
  }

  function drawRemoved() {
    const removed = Object.entries((room.hosts && room.latest.console?.removed) || {});
    const buttons = removed.map(([id, name]) => {
      const { root: button } = readmitMarkup();
      button.append(t("player.readmit", { name }));
      button.onclick = () => room.send({ type: "readmit", id });
      return button;
    });
    part("removed").hidden = buttons.length === 0;
    part("removed").replaceChildren(...buttons);
  }

  room.watch(["room", "seat", "phase"], draw, signal);
  room.watch(["console"], drawRemoved, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function countdownScreen(room, signal) {
  const { root, part } = countdownMarkup();
  part("title").textContent = roundLabel(room);
  part("title").after(pauseNotice(room, signal), countdown(room, signal));
  part("howTo").hidden = !room.latest.phase?.mode;
  part("howTo").append(howTo(room, signal));
  return root;
}
