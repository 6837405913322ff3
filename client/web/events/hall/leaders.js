// The best three of all heats and, once it is played, of the final.

import { drawCharacter } from "../../race/characters/index.js";
import { confetti } from "../../race/confetti.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/** @import { Hall } from "../types.js" */

const markup = template(`
  <section class="hall-leaders"><h2 data-part="title"></h2><ol class="hall-best" data-part="list"></ol></section>`);
const leaderMarkup = template(`
  <li class="card">
    <b class="event-rank" data-part="rank"></b>
    <span class="hall-mascot" data-part="character"></span>
    <span class="hall-name"><bdi data-part="name" translate="no"></bdi> <small data-part="facts"></small></span>
  </li>`);

export function leaders() {
  const { root, part } = markup();
  let drawn = "";

  /** @param {Hall} hall */
  function draw({ leaders: best, decided }) {
    root.hidden = best.length === 0;
    if (drawn === JSON.stringify([best, decided])) return;
    drawn = JSON.stringify([best, decided]);
    part("title").textContent = t(decided ? "events.hall.winners" : "events.hall.leaders");
    part("list").replaceChildren(...best.map(leader));
    root.querySelector(".race-confetti")?.remove();
    if (decided) root.append(confetti());
  }

  return { root, draw };
}

/** @param {Hall["leaders"][number]} leader */
function leader({ name, character, heat, rank, score }) {
  const { root, part } = leaderMarkup();
  root.dataset.rank = part("rank").dataset.rank = String(rank);
  part("rank").textContent = formatNumber(rank);
  part("character").append(drawCharacter(character));
  part("name").textContent = name;
  part("facts").textContent = t("events.hall.facts", { heat, score });
  return root;
}
