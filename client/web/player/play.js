// The frame around a mode's play area.

import { loadMode } from "../modes/registry.js";
import { roundLabel } from "../race/countdown.js";
import { winnerHeadline } from "../race/headlines.js";
import { hintLine } from "../race/hint.js";
import { pauseNotice } from "../race/pause.js";
import { track } from "../race/track.js";
import { announce, clearToast, toast } from "../shell/announce.js";
import { ignoreEarlyPresses } from "../shell/click-guards.js";
import { formatNumber, t } from "../shell/i18n.js";
import { markPage, measure } from "../shell/measure.js";
import { navigate } from "../shell/router.js";
import { playSound } from "../shell/sounds.js";
import { template } from "../shell/template.js";
import { howTo } from "./how-to.js";
import { withAppeals } from "./lazy-appeals.js";
import { withGhosts } from "./lazy-ghosts.js";
import { withHandicaps } from "./lazy-handicap.js";
import { loadCelebration, loadDialogs, loadRivals } from "./lazy-parts.js";
import { outcomeLine } from "./outcome-line.js";

/**
 * @import { PlayArea } from "../modes/interface.js"
 * @import { Room } from "../room/room.js"
 */

const ROOM_AT_THE_SIDE = "(min-width: 60rem)";
/** @type {Parameters<typeof measure>[1]} By which the modes' styles fit the play area. */
const SHAPES = {
  upright: (width, height) => width < 30 && height >= 26,
  sideways: (width, height) => height < 26 && width > height,
  flat: (width, height) => height < 22 && width > 30,
  low: (_, height) => height < 20,
};

const markup = template(`
  <main class="player-play">
    <div class="player-strip" data-part="strip">
      <h1><span class="player-long" data-part="round"></span><span class="player-short"
        data-part="shortRound" dir="ltr" aria-hidden="true"></span></h1>
      <button type="button" class="compact" data-part="giveUp" data-t="player.giveUp"></button>
      <button type="button" class="compact" data-part="finish" data-t="player.finish"></button>
    </div>
    <div class="player-board" data-part="board">
      <div class="player-area" data-part="area" data-repeats></div>
      <div class="player-after" data-part="done" hidden>
        <p class="player-done" data-part="banner">
          <span data-part="verdict"></span>
          <small data-part="waiting" data-t="player.waitingForOthers"></small>
        </p>
      </div>
    </div>
    <div class="player-side" data-part="side"></div>
  </main>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function playScreen(room, signal) {
  const { root, part } = markup();
  const { round = 0, rounds } = room.latest.phase ?? {};
  const { alone, homework } = room.rules;
  part("round").textContent = roundLabel(room);
  part("shortRound").textContent = (rounds ? [round, rounds] : [round]).map(formatNumber).join("/");
  part("giveUp").before(track(room, signal));
  part("board").before(hintLine(room, signal));
  part("board").append(pauseNotice(room, signal));
  fillPlayArea(room, signal, measure(part("area"), SHAPES));
  if (room.latest.seat?.standing.handicap) {
    withHandicaps(room, signal, ({ handicapWait }) => {
      if (!room.latest.round) part("area").append(handicapWait(room, signal));
    });
  }
  if (room.hasGhosts)
    withGhosts(signal, ({ nameGhosts }) => nameGhosts(room, signal, part("strip")));
  markPage("racing", signal);
  fillSide(room, signal, part("side"));

  ignoreEarlyPresses(part("giveUp"), part("finish"));
  part("finish").hidden = !alone;
  part("finish").onclick = () => (homework ? navigate(room.wayBack) : room.send({ type: "end" }));
  if (homework) part("finish").textContent = t("player.stop");
  part("giveUp").onclick = async () => {
    const wording = { title: t("player.giveUp.sure"), action: t("player.giveUp"), signal };
    const dialogs = await loadDialogs().catch(() => toast(t("error.unreachable"), "bad"));
    if (signal.aborted) return;
    const isSure = (alone && !homework) || (await dialogs?.confirmAction(wording));
    if (isSure) room.send({ type: "give_up", round });
  };

  let showsRivals = false;
  let celebrated = false; // a reconnect repeats the outcome

  function drawOutcome() {
    const outcome = room.latest.done?.outcome;
    part("board").dataset.mode = room.latest.round?.mode;
    part("board").classList.toggle("solved", Boolean(outcome?.place));
    part("giveUp", HTMLButtonElement).disabled = outcome !== undefined || !room.latest.round;
    part("done").hidden = !outcome;
    const onlyWaits = Object.keys(room.latest.waiting?.names ?? {}).length > 0;
    part("waiting").hidden = alone || onlyWaits || room.latest.phase?.phase !== "playing";
    if (!outcome) return;
    part("verdict").textContent = outcomeLine(room, outcome);
    if (alone || showsRivals) return;
    showsRivals = true;
    withRivals(({ rivalBoards, waitingNotice }) => {
      part("done").append(waitingNotice(room, signal));
      // A phone has room for the rivals' boards only once its own is finished.
      if (!root.querySelector(".race-boards")) part("done").append(rivalBoards(room, signal));
    });
  }

  room.watch(["round", "done", "phase", "waiting"], drawOutcome, signal);
  room.on(
    "done",
    ({ outcome }) => {
      announce(outcomeLine(room, outcome));
      if (!outcome.place || celebrated) return;
      celebrated = true;
      playSound("solved");
      loadCelebration().then(
        ({ celebrate }) => celebrate(room, part("banner")),
        () => {}, // the verdict stands without it
      );
    },
    signal,
  );
  tellWinner(room, signal);
  withAppeals(room, signal, ({ boardNotice, appealPanel }) => {
    part("done").before(boardNotice(room, signal));
    if (!alone) part("done").prepend(appealPanel(room, signal));
  });
  return root;
}

/**
 * A rival's win, in a toast that follows a change of name while it shows.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
function tellWinner(room, signal) {
  let told = { id: "", text: "" };

  function tell() {
    const id = room.latest.winner?.id ?? "";
    const text = id === room.id ? "" : winnerHeadline(room);
    const showing = told.text && document.getElementById("toasts")?.textContent === told.text;
    if (showing && !text) clearToast();
    if (text && text !== told.text && (showing || id !== told.id)) toast(text);
    told = { id, text };
  }

  room.on("winner", tell, signal);
  room.on("leader", tell, signal);
}

/**
 * The race goes on without them if they fail to load: the track still shows who leads.
 * @param {(rivals: Awaited<ReturnType<typeof loadRivals>>) => void} show
 */
function withRivals(show) {
  loadRivals().then(show, () => {});
}

/**
 * Has the mode build its area for each `round` frame, and locks it whenever moves would be lost.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {HTMLElement} container
 */
function fillPlayArea(room, signal, container) {
  /** @type {PlayArea | undefined} */
  let area;
  let dealt = new AbortController();

  function lock() {
    const { phase, done } = room.latest;
    const open = phase?.phase === "playing" && !phase.paused && !done && room.online;
    area?.setLocked(!open);
    container.classList.toggle("paused", Boolean(phase?.paused));
  }

  async function deal() {
    const round = room.latest.round;
    if (!round) return;
    const mode = await loadMode(round.mode);
    if (signal.aborted || round !== room.latest.round) return;
    dealt.abort();
    dealt = new AbortController();
    room.handledErrors = mode.errors ?? [];
    area = mode.play(round, room, dealt.signal);
    container.replaceChildren(area.element);
    lock();
    area.focus?.();
  }

  room.watch(["round"], deal, signal);
  room.watch(["phase", "done", "status"], lock, signal);
  signal.addEventListener("abort", () => {
    dealt.abort();
    room.handledErrors = [];
  });
}

/**
 * The rivals, or the rules for someone who practises and so has seen no lobby. Built only once the
 * screen is wide enough, so that a phone spends nothing on what it cannot show.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {HTMLElement} container
 */
function fillSide(room, signal, container) {
  const wide = matchMedia(ROOM_AT_THE_SIDE);
  function build() {
    if (room.rules.alone) {
      container.append(howTo(room, signal));
      if (room.hasGhosts)
        withGhosts(signal, ({ ghostLanes }) => container.prepend(ghostLanes(room, signal)));
    } else {
      withRivals(({ rivalLanes, rivalBoards }) =>
        container.append(rivalLanes(room, signal), rivalBoards(room, signal)),
      );
    }
  }
  if (wide.matches) build();
  else wide.addEventListener("change", build, { once: true, signal });
}
