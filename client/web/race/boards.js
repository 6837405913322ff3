// Glimpses of other people's boards.

import { loadGlimpse } from "../modes/registry.js";
import { measure } from "../shell/measure.js";
import { template } from "../shell/template.js";
import { KeyedList } from "./keyed-list.js";
import { setPlayerColour } from "./players.js";
import { runners, shownLeaders } from "./ranking.js";

/** @import { Room } from "../room/room.js" */

const CROWDS = [4, 6, 9]; // numbers of boards beyond which a spectator's get smaller

const markup = template(`<ul class="race-boards" data-t-label="race.boards"></ul>`);
const boardMarkup = template(`
  <li class="race-board">
    <bdi class="race-name" data-part="name" translate="no"></bdi>
    <div class="race-glimpse" data-part="glimpse"></div>
    <span class="race-road"><span class="race-fill"></span></span>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {object} [options]
 * @param {number} [options.limit]
 * @param {HTMLSelectElement} [options.following] holds the id of the one board to show, if any
 */
export function boards(room, signal, { limit, following } = {}) {
  const { root } = markup();
  let draw = () => {};

  async function deal() {
    const round = room.latest.round;
    if (!round) return;
    const glimpse = await loadGlimpse(round.mode);
    if (round !== room.latest.round) return;
    root.replaceChildren();
    const children = new KeyedList(root, () => {
      const board = { ...boardMarkup(), glimpse: glimpse(round) };
      measure(board.part("glimpse")).append(board.glimpse.element);
      board.root.classList.toggle("readable", board.glimpse.element.matches(".worded"));
      return board;
    });

    draw = () => {
      if (round !== room.latest.round) return;
      const glimpses = room.latest.boards?.boards ?? {};
      const others = runners(room).filter(({ id }) => id !== room.id && id in glimpses);
      const allowed = shownLeaders(room, others, limit);
      const followed = allowed.filter(({ id }) => id === following?.value);
      const shown = followed.length ? followed : allowed;
      root.classList.toggle("single", shown.length === 1);
      for (const most of CROWDS) root.classList.toggle(`over-${most}`, shown.length > most);
      children.show(shown, (board, runner) => {
        setPlayerColour(board.root, runner);
        board.root.style.setProperty("--progress", String(runner.progress / 100));
        board.root.classList.toggle("finished", runner.progress === 100);
        board.part("name").textContent = runner.name;
        board.glimpse.update(glimpses[runner.id]);
        board.root.dataset.shape = board.glimpse.element.dataset.shape ?? "";
      });
      root.classList.toggle("laptops", root.querySelector('[data-shape="wide"]') !== null);
    };
    draw();
  }

  room.watch(["round"], deal, signal);
  room.watch(["boards", "room"], () => draw(), signal);
  following?.addEventListener("change", () => draw(), { signal });
  return root;
}
