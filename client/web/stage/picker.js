// A dialog in which the host ticks a few players, having read what that gives away.

import { toast } from "../shell/announce.js";
import { openDialog } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/**
 * @import { ClientMessage } from "#protocol"
 * @import { Room } from "../room/room.js"
 *
 * @typedef {{ id: string, name: string, note: string, preview?: Node, ticked: boolean }} Candidate
 */

const MOST = 4;

const markup = template(`
  <form class="stack stage-picker">
    <p data-part="text"></p>
    <p class="stage-warning" data-icon="eye"><span data-part="warning"></span></p>
    <fieldset>
      <legend data-part="legend"></legend>
      <div class="stage-candidates" data-part="list"></div>
    </fieldset>
    <div class="row spread" data-part="foot">
      <button class="primary" data-part="go"></button>
    </div>
  </form>`);
const candidateMarkup = template(`
  <label class="check">
    <input type="checkbox" data-part="tick">
    <span data-part="about">
      <bdi data-part="name" translate="no"></bdi> <small data-part="note"></small>
    </span>
  </label>`);

/**
 * It closes when the game moves on, so that its answer never reaches another round.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {object} question
 * @param {string} question.strings the key under which its wording is
 * @param {Candidate[]} question.candidates
 * @param {number} question.least
 * @param {(ids: string[]) => ClientMessage} question.request
 * @param {Node} [question.option]
 */
export function openPicker(room, signal, { strings, candidates, least, request, option }) {
  const { root, part } = markup();
  for (const name of ["text", "warning", "legend", "go"]) {
    part(name).textContent = t(`${strings}.${name}`);
  }
  const ticks = candidates.map((candidate) => addCandidate(part("list"), candidate));
  if (option) part("foot").prepend(option);
  const dialog = openDialog(t(strings), root);
  const chosen = () => ticks.filter(({ checked }) => checked).map(({ value }) => value);

  function draw() {
    const seated = new Set(room.players.map(({ id }) => id));
    for (const tick of ticks) tick.checked &&= seated.has(tick.value);
    const count = chosen().length;
    for (const tick of ticks) {
      tick.disabled = !seated.has(tick.value) || (count >= MOST && !tick.checked);
    }
    part("go", HTMLButtonElement).disabled = count < least;
  }

  root.onchange = draw;
  root.onsubmit = (event) => {
    event.preventDefault();
    if (room.send(request(chosen()))) dialog.close();
    else toast(t("error.unreachable"), "bad");
  };

  const open = new AbortController();
  const opened = momentOf(room);
  dialog.addEventListener("close", () => open.abort());
  signal.addEventListener("abort", () => dialog.close(), { signal: open.signal });
  room.on("phase", () => momentOf(room) === opened || dialog.close(), open.signal);
  room.watch(["room"], draw, open.signal);
  return dialog;
}

/** @param {Room} room */
export function momentOf(room) {
  const { match, round, phase } = room.latest.phase ?? {};
  return `${match} ${round} ${phase}`;
}

/**
 * @param {HTMLElement} list
 * @param {Candidate} candidate
 */
function addCandidate(list, { id, name, note, preview, ticked }) {
  const { root, part } = candidateMarkup();
  part("name").textContent = name;
  part("note").textContent = note;
  if (preview) part("about").append(preview);
  list.append(root);
  return Object.assign(part("tick", HTMLInputElement), { value: id, checked: ticked });
}
