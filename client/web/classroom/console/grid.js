// The class, in the order of their names: each pupil's board, bar and score, and who needs help.

import { KeyedList } from "../../race/keyed-list.js";
import { setPlayerColour, showAvatar, teamName } from "../../race/players.js";
import { formatNumber, locale, t } from "../../shell/i18n.js";
import { recall, remember } from "../../shell/storage.js";
import { template } from "../../shell/template.js";
import { progressOf, pupilStatus } from "../class-status.js";
import { liveBoard } from "./live-board.js";
import { openPupil } from "./pupil-dialog.js";

/**
 * @import { Standing } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const byName = new Intl.Collator(locale, { numeric: true }).compare;

const markup = template(`
  <section class="console-class" data-t-label="classroom.class">
    <div class="row console-filters" data-part="head">
      <p class="muted" data-t="classroom.class.help"></p>
      <label class="check" data-part="needyField">
        <input type="checkbox" data-part="needy"><span data-t="classroom.onlyNeedy"></span>
      </label>
      <label class="check" data-part="boardsField">
        <input type="checkbox" data-part="boards"><span data-t="classroom.showBoards"></span>
      </label>
    </div>
    <ul class="console-grid" data-part="grid"></ul>
    <p class="muted" data-part="allWell" data-t="classroom.onlyNeedy.none"></p>
  </section>`);
const seatMarkup = template(`
  <li class="race-board console-seat">
    <button type="button" class="quiet" aria-haspopup="dialog" data-part="open">
      <bdi data-part="name" translate="no"></bdi>
    </button>
    <span class="console-marks">
      <span class="badge console-mark" data-part="mark"></span>
      <span class="badge console-team" data-part="team"></span>
      <span class="badge" data-part="bot" data-t="race.bot"></span>
    </span>
    <span class="console-tally" data-part="tally">
      <span class="race-road" role="progressbar" data-part="bar"><span class="race-fill"></span></span>
      <b data-part="score"></b>
    </span>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function classGrid(room, signal) {
  const { root, part } = markup();
  const grid = part("grid");
  const showBoards = part("boards", HTMLInputElement);
  const onlyNeedy = part("needy", HTMLInputElement);

  const cards = new KeyedList(grid, (id) => {
    const card = { ...seatMarkup(), board: liveBoard(room, id) };
    card.part("tally").before(card.board.element);
    card.part("open").onclick = () => openPupil(room, id, signal, showBoards.checked);
    return card;
  });

  function draw() {
    const phase = room.latest.phase?.phase;
    const filtering = phase === "playing" && onlyNeedy.checked;
    const players = room.players
      .filter((player) => !filtering || ["stuck", "offline"].includes(pupilStatus(room, player)))
      .sort((a, b) => byName(a.name, b.name));
    part("head").hidden = room.players.length === 0;
    part("needyField").hidden = phase !== "playing";
    part("boardsField").hidden = phase === "finished";
    part("allWell").hidden = !filtering || players.length > 0;
    grid.classList.toggle("roomy", filtering);
    grid.dataset.mode =
      (phase === "playing" && showBoards.checked && room.latest.round?.mode) || "";
    cards.show(players, (card, player, index) => {
      if (grid.children[index] !== card.root) grid.children[index].before(card.root);
      drawSeat(room, card, player);
      card.board.draw(showBoards.checked && room.finalists.length === 0); // a final has its stage
    });
  }

  onlyNeedy.onchange = draw;
  showBoards.checked = recall("showBoards", true);
  showBoards.onchange = () => {
    remember("showBoards", showBoards.checked);
    draw();
  };
  room.watch(["room", "phase", "round", "tick", "boards", "console", "reveal"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {ReturnType<typeof seatMarkup>} card
 * @param {Standing} player
 */
function drawSeat(room, { root, part }, player) {
  const phase = room.latest.phase?.phase;
  const progress = progressOf(room, player.id);
  const mark = pupilStatus(room, player);
  setPlayerColour(root, player);
  showAvatar(part("open"), player);
  root.dataset.mark = mark;
  root.style.setProperty("--progress", String(progress / 100));
  root.classList.toggle("finished", progress === 100);
  part("name").textContent = player.name;
  part("bar").setAttribute("aria-label", player.name);
  part("bar").setAttribute("aria-valuenow", String(progress));
  part("tally").hidden = (phase !== "playing" && phase !== "reveal") || !room.plays(player.id);
  part("mark").textContent = mark && t(`classroom.mark.${mark}`);
  part("team").textContent = player.team === null ? "" : teamName(player.team);
  part("bot").hidden = !player.bot;
  part("score").textContent = formatNumber(player.score);
}
