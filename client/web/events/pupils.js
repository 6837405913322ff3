import { formatNumber, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Pupil } from "./types.js" */

const AT_FIRST = 10;
const MORE = 100;

const markup = template(`
  <div class="stack">
    <table class="table event-pupils">
      <thead>
        <tr>
          <th scope="col" data-t="events.rank"></th>
          <th scope="col" data-t="events.name"></th>
          <th scope="col" data-t="events.heat"></th>
          <th scope="col" class="number" data-t="events.points"></th>
        </tr>
      </thead>
      <tbody data-part="rows"></tbody>
    </table>
    <button type="button" data-part="more"></button>
  </div>`);
const rowMarkup = template(`
  <tr>
    <td data-part="rank"></td>
    <th scope="row"><bdi data-part="name" translate="no"></bdi></th>
    <td><bdi data-part="heat"></bdi></td>
    <td class="number" data-part="score"></td>
  </tr>`);

export function pupilTable() {
  const { root, part } = markup();
  let shown = AT_FIRST;

  /** @param {Pupil[]} pupils */
  function draw(pupils) {
    part("rows").replaceChildren(...pupils.slice(0, shown).map(row));
    part("more").hidden = pupils.length <= shown;
    part("more").textContent = t("events.pupils.more", { total: pupils.length });
    part("more").onclick = () => {
      shown += MORE;
      draw(pupils);
    };
  }

  return { root, draw };
}

/** @param {Pupil} pupil */
function row({ rank, name, heat, score }) {
  const { root, part } = rowMarkup();
  part("rank").textContent = formatNumber(rank);
  part("name").textContent = name;
  part("heat").textContent = heat;
  part("score").textContent = formatNumber(score);
  return root;
}
