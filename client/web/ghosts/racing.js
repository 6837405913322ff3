// Who the ghosts on the track are, while a round is played.

import { lanes } from "../race/lanes.js";
import { avatar } from "../race/players.js";
import { template } from "../shell/template.js";
import { labelled } from "./wording.js";

/** @import { Room } from "../room/room.js" */

const ROOMY_PX = 600; // of height, which an open keyboard does not leave

const lineMarkup = template(`<ul class="ghosts-line" data-t-label="ghosts.title"></ul>`);
const nameMarkup = template(`<li><bdi data-part="name"></bdi></li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {HTMLElement} strip holds the track, which gets a row of its own where there is space
 */
export function nameGhosts(room, signal, strip) {
  const fit = () => strip.classList.toggle("roomy", (visualViewport?.height ?? 0) >= ROOMY_PX);
  visualViewport?.addEventListener("resize", fit, { signal });
  fit();
  strip.classList.add("with-ghosts");
  strip.append(ghostLine(room, signal));
}

/**
 * A name for each character on a phone's one road. Nothing here moves, so a drag pays nothing.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
function ghostLine(room, signal) {
  const { root } = lineMarkup();
  /** @type {Map<string, HTMLElement>} */
  const tags = new Map();

  function markHome() {
    for (const [id, tag] of tags) tag.classList.toggle("home", room.finishers.has(id));
  }

  function draw() {
    tags.clear();
    for (const { id, label } of labelled(room.latest.ghosts?.rivals ?? [])) {
      const { root: tag, part } = nameMarkup();
      tag.prepend(avatar(room.players.find((own) => own.id === id) ?? { id }));
      part("name").textContent = label;
      tags.set(id, tag);
    }
    root.replaceChildren(...tags.values());
    markHome();
  }

  room.watch(["ghosts", "room"], draw, signal);
  room.on("tick", markHome, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function ghostLanes(room, signal) {
  const labelOf = (/** @type {string} */ id) =>
    labelled(room.latest.ghosts?.rivals ?? []).find((own) => own.id === id)?.label;
  return lanes(room, signal, { labelOf });
}
