// A group's table, records and evenings.

import { tableTools } from "../certificates/table-tools.js";
import { formatNumber, isolated, locale, region, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Group } from "./types.js" */

const emptyMarkup = template(`<p class="card muted" data-t="groups.empty"></p>`);
const markup = template(`
  <div class="stack">
    <section class="card stack" data-part="table">
      <h2 data-t="groups.table"></h2>
      <table class="table groups-table">
        <thead><tr>
          <td></td>
          <th scope="col" data-t="groups.player"></th>
          <th scope="col" data-t="groups.points"></th>
          <th scope="col" data-t="groups.matches"></th>
          <th scope="col" data-t="groups.wins"></th>
        </tr></thead>
        <tbody data-part="places"></tbody>
      </table>
    </section>
    <section class="card stack" data-part="recordsCard">
      <h2 data-t="groups.records"></h2>
      <ul class="groups-records" data-part="records"></ul>
    </section>
    <section class="card stack">
      <h2 data-part="count"></h2>
      <ul class="groups-evenings" data-part="evenings"></ul>
    </section>
  </div>`);
const placeMarkup = template(`
  <tr>
    <td data-part="rank"></td>
    <th scope="row">
      <bdi data-part="name" translate="no"></bdi>
      <span class="badge" data-part="you" data-t="groups.you"></span>
    </th>
    <td data-part="score"></td><td data-part="matches"></td><td data-part="wins"></td>
  </tr>`);
const recordMarkup = template(`
  <li>
    <span class="muted" data-part="kind"></span>
    <b data-part="value"></b>
    <bdi data-part="names" translate="no"></bdi>
  </li>`);
const eveningMarkup = template(
  `<li><b data-part="date"></b> <span data-part="scores"></span></li>`,
);

/** @param {Group} group */
export async function groupHistory(group) {
  if (group.places.length === 0) return emptyMarkup().root;
  const { root, part } = markup();
  part("places").append(...group.places.map((place) => placeRow(group, place)));
  part("table").append(await tableTools({ id: group.id, name: group.name, token: group.link }));
  part("recordsCard").hidden = group.records.length === 0;
  part("records").append(...group.records.map(recordCard));
  part("count").textContent = t("groups.evenings", { evenings: group.evening_count });
  part("evenings").append(...group.evenings.map(eveningLine));
  return root;
}

/**
 * Each name keeps its own direction.
 * @param {string[]} names
 */
export function listOf(names) {
  return new Intl.ListFormat(locale).format(names.map(isolated));
}

/**
 * @param {Group} group
 * @param {Group["places"][number]} place
 */
function placeRow({ wins, you }, { id, name, rank, score, matches }) {
  const { root, part } = placeMarkup();
  part("name").textContent = name;
  part("you").hidden = id !== you.place;
  for (const [column, value] of Object.entries({ rank, score, matches, wins: wins[id] })) {
    part(column).textContent = formatNumber(value);
  }
  return root;
}

/** @param {Group["records"][number]} record */
function recordCard({ kind, names, value }) {
  const { root, part } = recordMarkup();
  part("kind").textContent = t(`groups.record.${kind}`);
  part("value").textContent =
    kind === "fastest" ? t("groups.inSeconds", { seconds: value }) : formatNumber(value);
  part("names").textContent = listOf(names);
  return root;
}

/** @param {Group["evenings"][number]} evening */
function eveningLine({ began_at: beganAt, scores }) {
  const { root, part } = eveningMarkup();
  const day = new Date(beganAt * 1000);
  part("date").textContent = day.toLocaleDateString(region, { dateStyle: "medium" });
  part("scores").textContent = scores
    .map(({ name, score }) => `${isolated(name)}\u00a0${formatNumber(score)}`)
    .join(" · ");
  return root;
}
