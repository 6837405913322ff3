// The classes by average. One that overtakes another slides past it.

import { drawCharacter } from "../../race/characters/index.js";
import { KeyedList } from "../../race/keyed-list.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { describeAverage } from "../wording.js";
import { byName, dress, pageOf } from "./heats.js";

/** @import { Hall } from "../types.js" */

const ALWAYS = 3; // the first stay, while the rest take turns
const IN_TURNS = 7;
const FEWEST_ROWS = 6; // so that two classes do not get giant ones

const markup = template(`
  <section class="card hall-table">
    <h2><span data-t="events.hall.table"></span> <small data-t="events.average"></small></h2>
    <ol class="hall-rows" data-part="rows"></ol>
  </section>`);
const rowMarkup = template(`
  <li>
    <b class="event-rank" data-part="rank"></b>
    <span class="hall-mascot" data-part="mascot"></span>
    <span class="hall-name"><bdi data-part="name"></bdi> <small data-part="note"></small></span>
    <b data-part="average"></b>
  </li>`);

export function classTable() {
  const { root, part } = markup();
  const rows = new KeyedList(part("rows"), () => ({ ...rowMarkup(), character: "" }));

  /**
   * @param {Hall} hall
   * @param {number} turn
   */
  function draw({ heats, rounds: total }, turn) {
    const all = byName(heats);
    const shown = [...heats.slice(0, ALWAYS), ...pageOf(heats.slice(ALWAYS), IN_TURNS, turn)];
    part("rows").style.setProperty("--rows", String(Math.max(FEWEST_ROWS, shown.length)));
    rows.show(shown, (row, heat, index) => {
      const character = dress(row.root, all.indexOf(heat));
      if (character !== row.character) row.part("mascot").replaceChildren(drawCharacter(character));
      row.character = character;
      row.root.dataset.state = heat.state;
      row.root.style.transform = `translateY(${index * 100}%)`;
      row.part("rank").textContent = heat.rank ? formatNumber(heat.rank) : "";
      row.part("rank").dataset.rank = String(heat.rank);
      row.part("name").textContent = heat.name;
      row.part("average").textContent = describeAverage(heat);
      const { rounds, state } = heat;
      const unplayed = state === "waiting" && rounds === 0;
      const partly = rounds < total ? t("events.roundsOf", { rounds, total }) : "";
      row.part("note").textContent = unplayed ? t("events.state.waiting") : partly;
    });
  }

  return { root, draw };
}
