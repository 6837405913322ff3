// How the player stands against each ghost, at a reveal or at the finish.

import { avatar } from "../race/players.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { labelled, verdict, verdictLine } from "./wording.js";

/**
 * @import { Room } from "../room/room.js"
 * @import { Labelled } from "./wording.js"
 */

const verdictMarkup = template(`<p class="ghosts-verdict" role="status"></p>`);
const markup = template(`
  <section class="card stack ghosts-results">
    <h2 data-t="ghosts.title"></h2>
    <ul data-part="rivals"></ul>
    <small class="muted" data-part="note"></small>
  </section>`);
const rowMarkup = template(`
  <li>
    <bdi data-part="name"></bdi>
    <span class="muted" data-part="time"></span>
    <b data-part="rounds"></b>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function ghostVerdict(room, signal) {
  const { root } = verdictMarkup();
  const isOver = room.latest.phase?.phase === "finished";

  function draw() {
    const rivals = labelled(room.latest.ghosts?.rivals ?? []);
    root.hidden = rivals.length === 0;
    root.textContent = verdictLine(verdict(rivals, isOver));
  }

  room.watch(["ghosts"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function ghostResults(room, signal) {
  const { root, part } = markup();
  const isOver = room.latest.phase?.phase === "finished";

  /** @param {Labelled} rival */
  function row({ id, label, seconds, won, lost, outcome }) {
    const { root, part } = rowMarkup();
    root.prepend(avatar(room.players.find((own) => own.id === id) ?? { id }));
    root.classList.toggle("beaten", isOver ? won > lost : outcome === 1);
    part("name").textContent = label;
    if (seconds && !room.byAccuracy)
      part("time").textContent = t("ghosts.seconds", { seconds: Math.round(seconds * 10) / 10 });
    part("rounds").textContent = t("ghosts.rounds", { won, lost });
    return root;
  }

  function draw() {
    const rivals = labelled(room.latest.ghosts?.rivals ?? []);
    root.hidden = rivals.length === 0;
    part("rivals").replaceChildren(...rivals.map(row));
    const hasPacers = rivals.some(({ kind }) => kind === "pace");
    const notes = [t("ghosts.note"), hasPacers && t("ghosts.note.pace")];
    part("note").textContent = notes.filter(Boolean).join(" ");
  }

  room.watch(["ghosts", "room"], draw, signal);
  return root;
}
