// What a teacher can do for one pupil.

import { withListening } from "../../race/hint.js";
import { teamName } from "../../race/players.js";
import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { sendCommand } from "./command.js";
import { liveDialog } from "./dialog.js";
import { liveBoard } from "./live-board.js";
import { moveSeat } from "./move-seat.js";
import { updateOptions } from "./select-options.js";

/**
 * @import { ClientMessage, ServerEvents } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const EXTRA_SECONDS = [0, 15, 30, 60, 120, 300];
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

const markup = template(`
  <div class="console-pupil">
    <div class="stack">
      <form class="row console-inline" data-part="rename">
        <label class="field">
          <span data-t="classroom.name"></span>
          <input data-part="name" maxlength="24" dir="auto" autocomplete="off" required>
        </label>
        <button data-t="classroom.rename"></button>
        <button type="button" data-part="nickname" data-t="classroom.nickname"></button>
      </form>
      <label class="field" data-part="teamField">
        <span data-t="classroom.team"></span><select data-part="team"></select>
      </label>
      <label class="field" data-part="timeField">
        <span data-t="classroom.extraTime"></span>
        <small data-t="classroom.extraTime.help"></small>
        <select data-part="time"></select>
      </label>
      <p class="console-note" role="status" data-part="granted"></p>
      <label class="check" data-part="helpField">
        <input type="checkbox" data-part="help">
        <span><b data-t="classroom.freeHelp"></b> <small data-part="helpNote"></small></span>
      </label>
      <label class="field" data-part="challengeField">
        <span data-t="classroom.challenge"></span>
        <small data-t="classroom.challenge.help"></small>
        <select data-part="challenge" disabled>
          <option value="" data-t="classroom.challenge.none"></option>
          <option value="support" data-t="classroom.challenge.support"></option>
          <option value="stretch" data-t="classroom.challenge.stretch"></option>
        </select>
        <small data-part="challengeNote"></small>
      </label>
      <div class="row spread">
        <button type="button" data-part="move" data-icon="next" data-t="classroom.moveSeat"></button>
        <button type="button" class="danger" data-part="remove" data-icon="trash"
          data-t="classroom.remove"></button>
      </div>
    </div>
  </div>`);

/**
 * @param {Room} room
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {boolean} withBoard
 */
export function openPupil(room, id, signal, withBoard) {
  liveDialog(room.nameOf(id), signal, (open, close, dialog) => {
    const { root, part } = markup();
    const name = part("name", HTMLInputElement);
    const team = part("team", HTMLSelectElement);
    const time = part("time", HTMLSelectElement);
    const help = part("help", HTMLInputElement);
    const challenge = part("challenge", HTMLSelectElement);
    let given = "";
    const change = (/** @type {ClientMessage} */ request) => sendCommand(room, request) || draw();
    const finishWith = (/** @type {ClientMessage} */ request) => change(request) && close();

    name.value = room.nameOf(id);
    name.oninput = () => name.setCustomValidity("");
    part("rename").onsubmit = (event) => {
      event.preventDefault();
      name.setCustomValidity(VISIBLE.test(name.value) ? "" : t("classroom.name.missing"));
      if (name.reportValidity()) finishWith({ type: "rename", id, name: name.value });
    };
    part("nickname").onclick = () => finishWith({ type: "rename", id });
    part("remove").onclick = () => finishWith({ type: "remove", id });
    team.onchange = () => change({ type: "assign_team", id, team: Number(team.value) });
    time.onchange = () => change({ type: "grant_time", id, seconds: Number(time.value) });
    help.onchange = () => change({ type: "grant_help", id, free: help.checked });
    challenge.onchange = () => {
      const picked = /** @type {"support" | "stretch" | ""} */ (challenge.value);
      change({ type: "set_challenge", id, challenge: picked || null });
    };
    part("move").onclick = () => {
      close();
      moveSeat(room, id, signal);
    };

    function draw() {
      const player = room.players.find((candidate) => candidate.id === id);
      if (!player) return close();
      const extra = room.latest.console?.extra_time[id] ?? 0;
      part("teamField").hidden = room.settings.teams === 0;
      part("timeField").hidden = part("move").hidden = player.bot;
      const { mode, exam } = room.settings;
      part("helpField").hidden =
        player.bot || room.rules.fixed || !["sentence", "mixed"].includes(mode);
      part("helpNote").textContent = t(
        exam ? "classroom.freeHelp.exam" : "classroom.extraTime.help",
      );
      help.checked = room.latest.console?.free_help.includes(id) ?? false;
      part("challengeField").hidden = player.bot || room.rules.fixed || mode === "word";
      part("challengeNote").textContent = given && t(`classroom.challenge.${given}.help`);
      challenge.value = given;
      updateOptions(team, teamOptions(room.settings.teams), String(player.team));
      updateOptions(time, timeOptions(extra), String(extra));
    }

    /** @param {ServerEvents["granted"]} granted */
    function noteGrant(granted) {
      if (granted.id !== id) return;
      const inRound = room.latest.phase?.phase === "playing";
      const later = inRound && granted.next_round && granted.seconds > 0;
      part("granted").textContent = later ? t("classroom.extraTime.nextRound") : "";
    }

    /** @param {ServerEvents["challenges"]} told only on asking, so that no projector hears it */
    function noteChallenge({ challenges }) {
      given = challenges[id] ?? "";
      challenge.disabled = false;
      draw();
    }

    room.on("challenges", noteChallenge, open);
    room.watch(
      ["console"],
      () => room.rules.console && room.send({ type: "list_challenges" }),
      open,
    );
    withListening(room, open, ({ translationSwitch }) =>
      part("helpField").after(translationSwitch(room, id, open)),
    );
    room.on("granted", noteGrant, open);
    room.on("round", () => part("granted").replaceChildren(), open);
    const board = liveBoard(room, id, open);
    root.prepend(board.element);

    function drawBoard() {
      board.draw(withBoard);
      dialog.classList.toggle("with-board", !board.element.hidden);
    }

    room.watch(["phase", "round", "boards"], drawBoard, open);
    room.watch(["room", "console"], draw, open);
    return root;
  });
}

/** @param {number} teams */
function teamOptions(teams) {
  return Array.from({ length: teams }, (_, team) => new Option(teamName(team), String(team)));
}

/** @param {number} granted */
function timeOptions(granted) {
  return [...new Set([...EXTRA_SECONDS, granted])].map((seconds) => {
    const label = seconds ? t("classroom.seconds", { seconds }) : t("classroom.none");
    return new Option(label, String(seconds));
  });
}
