// The class, in the order of their names: each pupil's board, bar and score, and who needs help.

import { loadMode } from "../../modes/registry.js";
import { Keyed } from "../../race/keyed.js";
import { paint, teamName } from "../../race/players.js";
import { formatNumber, locale, t } from "../../shell/i18n.js";
import { recall, remember } from "../../shell/storage.js";
import { template } from "../../shell/template.js";
import { command } from "./command.js";
import { openPupil } from "./pupil.js";

/**
 * @import { Glimpse, Mode } from "../../modes/interface.js"
 * @import { Round, Standing } from "../../room/protocol.js"
 * @import { Room } from "../../room/room.js"
 *
 * @typedef {ReturnType<typeof seatMarkup> & { glimpse?: Glimpse, round?: Round }} SeatCard
 */

const byName = new Intl.Collator(locale, { numeric: true }).compare;

const markup = template(`
  <section class="console-class" data-t-label="classroom.class">
    <div class="row spread" data-part="head">
      <p class="muted" data-t="classroom.class.help"></p>
      <label class="check" data-part="boardsField">
        <input type="checkbox" data-part="boards"><span data-t="classroom.showBoards"></span>
      </label>
    </div>
    <ul class="row console-removed" data-part="removed"></ul>
    <ul class="console-grid" data-part="grid"></ul>
  </section>`);
const seatMarkup = template(`
  <li class="race-board console-seat">
    <button type="button" class="quiet" aria-haspopup="dialog" data-part="open">
      <bdi data-part="name" translate="no"></bdi>
    </button>
    <div class="race-glimpse" data-part="glimpse" aria-hidden="true"></div>
    <span class="console-tally" data-part="tally">
      <span class="race-road" role="progressbar" data-part="bar"><span class="race-fill"></span></span>
      <b data-part="score"></b>
    </span>
    <span class="console-marks">
      <span class="badge console-mark" data-part="mark"></span>
      <span class="badge console-team" data-part="team"></span>
      <span class="badge" data-part="bot" data-t="race.bot"></span>
    </span>
  </li>`);
const removedMarkup = template(`
  <li><button type="button" data-part="readmit" data-icon="again"><span data-part="label"></span></button></li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function classGrid(room, signal) {
  const { root, part } = markup();
  const grid = part("grid");
  const showBoards = part("boards", HTMLInputElement);
  /** @type {{ round: Round, mode: Mode } | undefined} */
  let dealt;

  /** @type {Keyed<SeatCard>} */
  const cards = new Keyed(grid, (id) => {
    const card = seatMarkup();
    card.part("open").onclick = () => openPupil(room, id, signal);
    return card;
  });

  function draw() {
    const playing = room.latest.phase?.phase === "playing";
    const live = playing && showBoards.checked && dealt?.round === room.latest.round;
    part("head").hidden = room.players.length === 0;
    part("boardsField").hidden = room.latest.phase?.phase === "finished";
    const players = [...room.players].sort((a, b) => byName(a.name, b.name));
    cards.show(players, (card, player, index) => {
      if (grid.children[index] !== card.root) grid.children[index].before(card.root);
      drawSeat(room, card, player);
      drawBoard(card, live ? dealt : undefined, room.latest.boards?.boards[player.id]);
    });
  }

  async function deal() {
    const round = room.latest.round;
    if (!round) return;
    dealt = { round, mode: await loadMode(round.mode) };
    if (!signal.aborted) draw();
  }

  showBoards.checked = recall("showBoards", true);
  showBoards.onchange = () => {
    remember("showBoards", showBoards.checked);
    draw();
  };
  room.watch(["round"], deal, signal);
  room.watch(["room", "phase", "tick", "boards", "console", "reveal"], draw, signal);
  followRemoved(room, signal, part("removed"));
  return root;
}

/**
 * @param {Room} room
 * @param {SeatCard} card
 * @param {Standing} player
 */
function drawSeat(room, { root, part }, player) {
  const phase = room.latest.phase?.phase;
  const outcome = room.latest.reveal?.outcomes.find(({ id }) => id === player.id);
  const progress = outcome?.progress ?? room.progress[player.id] ?? 0;
  const mark = markOf(room, player, progress);
  paint(root, player);
  root.dataset.mark = mark;
  root.style.setProperty("--progress", String(progress / 100));
  root.classList.toggle("finished", progress === 100);
  part("name").textContent = part("bar").ariaLabel = player.name;
  part("bar").ariaValueNow = String(progress);
  part("tally").hidden = phase !== "playing" && phase !== "reveal";
  part("mark").textContent = mark && t(`classroom.mark.${mark}`);
  part("team").textContent = player.team === null ? "" : teamName(player.team);
  part("bot").hidden = !player.bot;
  part("score").textContent = formatNumber(player.score);
}

/**
 * @param {Room} room
 * @param {Standing} player
 * @param {number} progress
 */
function markOf(room, { id, online, bot }, progress) {
  if (!online && !bot) return "offline";
  if (progress === 100 && !room.latest.finished) return "solved";
  return room.latest.console?.stuck.includes(id) ? "stuck" : "";
}

/**
 * @param {SeatCard} card
 * @param {{ round: Round, mode: Mode } | undefined} dealt nothing when no board is to be shown
 * @param {unknown} board
 */
function drawBoard(card, dealt, board) {
  card.part("glimpse").hidden = !dealt;
  if (!dealt) return;
  if (card.round !== dealt.round) {
    card.round = dealt.round;
    card.glimpse = dealt.mode.glimpse(dealt.round);
    card.part("glimpse").replaceChildren(card.glimpse.element);
  }
  if (board) card.glimpse?.update(board);
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {HTMLElement} list
 */
function followRemoved(room, signal, list) {
  const rows = new Keyed(list, removedMarkup);

  function draw() {
    const removed = Object.entries(room.latest.console?.removed ?? {});
    const entries = removed.map(([id, name]) => ({ id, name }));
    list.hidden = entries.length === 0;
    rows.show(entries, ({ part }, { id, name }) => {
      part("label").textContent = t("classroom.readmit", { name });
      part("readmit").onclick = () => command(room, { type: "readmit", id });
    });
  }

  room.watch(["console"], draw, signal);
}
