// The boards that a spectator sees: one or two large, with their players' hands, above the rest.

import { boards, withBoards } from "../race/boards.js";
import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { Camera } from "./camera.js";

/** @import { Room } from "../room/room.js" */

const AUTOMATIC = "automatic";
const NOBODY = "";
const MOST_SMALL = 12;

const markup = template(`<div class="stack spectator-boards"></div>`);
const chooserMarkup = template(`
  <label class="row spectator-follow">
    <span data-t="spectator.follow"></span><select data-part="follow"></select>
  </label>`);

/** Whom this spectator follows, from one round to the next. */
let wish = AUTOMATIC;

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function watchedBoards(room, signal) {
  const { root } = markup();
  const { root: label, part } = chooserMarkup();
  const chooser = part("follow", HTMLSelectElement);
  const camera = new Camera();
  /** @type {string[]} */
  let featured = [];
  let offered = "";

  function aim() {
    const ranking = withBoards(room);
    label.hidden = ranking.length === 0; // where only leaders are shown, until there are any
    const fallback = hasHands(room) && wish !== NOBODY ? AUTOMATIC : NOBODY;
    const choice = ranking.some(({ id }) => id === wish) ? wish : fallback;
    if (choice === AUTOMATIC) featured = camera.aim(ranking, performance.now());
    else featured = choice === NOBODY ? [] : [choice];

    const players = ranking.sort((a, b) => a.name.localeCompare(b.name));
    const options = [
      ...(hasHands(room) ? [[t("spectator.automatic"), AUTOMATIC]] : []),
      [t("spectator.everyone"), NOBODY],
      ...players.map(({ id, name }) => [name, id]),
    ];
    // Rebuilding the options would close the list under the finger.
    if (offered !== String(options)) {
      chooser.replaceChildren(...options.map(([label, value]) => new Option(label, value)));
    }
    offered = String(options);
    if (chooser.value !== choice) chooser.value = choice;
  }

  chooser.onchange = () => {
    wish = chooser.value;
    aim();
  };
  room.watch(["round", "boards", "room"], aim, signal);

  const large = boards(room, signal, {
    size: "large",
    choose: (ranking) => ranking.filter(({ id }) => featured.includes(id)),
    chooser,
  });
  const small = boards(room, signal, {
    choose: (ranking) => ranking.filter(({ id }) => !featured.includes(id)).slice(0, MOST_SMALL),
    chooser,
  });
  large.classList.add("spectator-featured");
  small.onclick = ({ target }) => {
    const card = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("li"));
    if (!card) return;
    chooser.value = card.dataset.id ?? "";
    chooser.dispatchEvent(new Event("change"));
    large.scrollIntoView({ block: "nearest" });
  };
  root.append(large, small);
  return { chooser: label, lists: root };
}

/** @param {Room} room */
export function hasHands({ latest: { round } }) {
  return round?.mode === "sentence" && round.tiles.length > 0;
}
