import { template } from "../../shell/template.js";
import { markedRow } from "./rows.js";
import { countOutcome, roundId } from "./statistics.js";
import { statisticsChart } from "./statistics-chart.js";

/**
 * @import { Reveal, WordSolution } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`
  <div class="word-reveal">
    <div class="stack" data-part="winner">
      <h2 class="word-caption" data-part="caption" data-t="word.winnersWay"></h2>
      <div class="word-way" data-part="rows"></div>
    </div>
  </div>`);

/**
 * @param {Reveal} reveal
 * @param {Room} room
 */
export function reveal({ round, solution, outcomes }, room) {
  // A player who was away may have seen nothing else of the round's end.
  const outcome = outcomes.find(({ id }) => id === room.id) ?? room.latest.done?.outcome;
  if (outcome) countOutcome(roundId(room, round), outcome);

  const { root, part } = markup();
  const { rows } = /** @type {WordSolution} */ (solution);
  part("winner").hidden = rows.length === 0;
  part("caption").hidden = room.rules.alone || room.byAccuracy;
  part("rows").style.setProperty("--tries", String(rows.length));
  part("rows").append(...rows.map(markedRow));
  if (room.id) root.append(statisticsChart());
  return root;
}
