// Other people's boards. Large ones show their players' hands.

import { loadGlimpse } from "../modes/registry.js";
import { formatNumber, t } from "../shell/i18n.js";
import { measure } from "../shell/measure.js";
import { template } from "../shell/template.js";
import { followHands } from "./hands.js";
import { KeyedList } from "./keyed-list.js";
import { setPlayerColour, showAvatar } from "./players.js";
import { runners, shownLeaders } from "./ranking.js";

/**
 * @import { Glimpse, GlimpseSize } from "../modes/interface.js"
 * @import { Room } from "../room/room.js"
 *
 * @typedef {ReturnType<typeof runners>[number]} Runner
 */

const markup = template(`<ul class="race-boards" data-t-label="race.boards"></ul>`);
const boardMarkup = template(`
  <li class="race-board">
    <div class="race-board-head" data-part="head">
      <bdi class="race-name" data-part="name" translate="no"></bdi>
      <span class="badge" data-part="note"></span>
      <span class="race-road"><span class="race-fill"></span></span>
      <b class="race-board-score" data-part="score"></b>
    </div>
    <div class="race-glimpse" data-part="glimpse"></div>
  </li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {object} [options]
 * @param {number} [options.limit]
 * @param {GlimpseSize} [options.size]
 * @param {(ranking: Runner[]) => Runner[]} [options.choose] of those whose boards may be shown
 * @param {EventTarget} [options.chooser] whose `change` means that `choose` has changed its mind
 */
export function boards(room, signal, { limit, size = "small", choose, chooser } = {}) {
  const { root } = markup();
  const follow = size === "small" ? () => {} : followHands(room, signal);
  /** @type {Map<string, Glimpse>} */
  let shown = new Map();
  let draw = () => {};

  async function deal() {
    const round = room.latest.round;
    if (!round) return;
    const glimpse = await loadGlimpse(round.mode);
    if (round !== room.latest.round) return;
    root.replaceChildren();
    root.dataset.mode = round.mode;
    const cards = new KeyedList(root, (id) => card(id, glimpse(round, size)));

    draw = () => {
      if (round !== room.latest.round) return;
      const glimpses = room.latest.boards?.boards ?? {};
      const chosen = (choose ?? ((all) => all))(withBoards(room, limit));
      shown = new Map();
      root.dataset.count = String(chosen.length);
      cards.show(chosen, (own, runner) => {
        shown.set(runner.id, own.glimpse);
        drawHead(own, runner, size);
        if (own.drawn !== glimpses[runner.id]) own.glimpse.update(glimpses[runner.id]);
        own.drawn = glimpses[runner.id];
      });
      follow([...shown].filter(([, own]) => own.hand).map(([id]) => id));
    };
    draw();
  }

  room.watch(["round"], deal, signal);
  room.watch(["boards", "room"], () => draw(), signal);
  room.on("hand", (hand) => shown.get(hand.id)?.hand?.(hand), signal);
  chooser?.addEventListener("change", () => draw(), { signal });
  return root;
}

/**
 * The others whose boards this viewer has and may show, the furthest first.
 * @param {Room} room
 * @param {number} [limit]
 */
export function withBoards(room, limit) {
  const glimpses = room.latest.boards?.boards ?? {};
  const others = runners(room).filter(({ id }) => id !== room.id && id in glimpses);
  return shownLeaders(room, others, limit);
}

/**
 * @param {string} id
 * @param {Glimpse} glimpse
 */
function card(id, glimpse) {
  const { root, part } = boardMarkup();
  root.dataset.id = id;
  holdGlimpse(part("glimpse"), glimpse);
  return { root, part, glimpse, drawn: /** @type {unknown} */ (null) };
}

/**
 * @param {HTMLElement} box a new one, of the class "race-glimpse"
 * @param {Glimpse} glimpse
 */
export function holdGlimpse(box, glimpse) {
  box.classList.toggle("flows", Boolean(glimpse.flows));
  (glimpse.flows ? box : measure(box)).append(glimpse.element);
}

/**
 * @param {ReturnType<typeof card>} card
 * @param {Runner} runner
 * @param {GlimpseSize} size
 */
function drawHead({ root, part }, runner, size) {
  root.style.setProperty("--progress", String(runner.progress / 100));
  root.classList.toggle("finished", runner.progress === 100);
  setPlayerColour(root, runner);
  part("name").textContent = runner.name;
  part("note").hidden = runner.online || size === "small";
  part("note").textContent = t("race.offline");
  part("score").hidden = size === "small";
  part("score").textContent = formatNumber(runner.score);
  showAvatar(part("head"), runner);
}
