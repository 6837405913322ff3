// A saved class and its league table.

import { tableTools } from "../certificates/table-tools.js";
import { api } from "../shell/api.js";
import { formatNumber, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { askClassName, deleteIfConfirmed, guardedListener } from "./actions.js";
import { bar, nameTag, numberColumn, table } from "./tables.js";

/** @import { League } from "./types.js" */

const markup = template(`
  <main class="page reports">
    <header class="stack" data-part="header">
      <a class="reports-controls" href="./?page=reports" data-t="reports.all"></a>
      <h1><bdi data-part="name"></bdi></h1>
      <p class="muted" data-part="facts"></p>
      <div class="row reports-controls">
        <button type="button" data-part="print" data-t="reports.print"></button>
        <button type="button" data-part="rename" data-t="reports.class.rename"></button>
        <button type="button" class="danger" data-part="delete" data-icon="trash"
          data-t="reports.class.delete"></button>
      </div>
    </header>
    <p class="card" data-part="empty" data-t="reports.league.none"></p>
  </main>`);
const medalMarkup = template(`<span class="reports-medal"></span>`);

/** @param {League} stored */
export async function league({ id, name, matches, places }) {
  const path = `api/classes/${encodeURIComponent(id)}`;
  const { root, part } = markup();
  part("name").textContent = name;
  part("facts").textContent = t("reports.league.matches", { count: matches });
  if (places.length) {
    const tools = await tableTools({ id, name });
    tools.classList.add("reports-controls");
    part("header").append(tools);
    part("empty").replaceWith(leagueTable(places));
  }

  part("print").onclick = () => print();
  part("rename").onclick = guardedListener(async () => {
    const renamed = { id, name: part("name").textContent };
    const typed = await askClassName(t("reports.class.rename"), renamed);
    if (typed === null) return;
    part("name").textContent = (await api(path, { method: "PATCH", body: { name: typed } })).name;
  });
  part("delete").onclick = guardedListener(() =>
    deleteIfConfirmed(path, {
      title: t("reports.class.delete.title", { name: part("name").textContent }),
      text: t("reports.class.delete.text"),
    }),
  );
  return root;
}

/** @param {League["places"]} places */
function leagueTable(places) {
  const best = Math.max(1, places[0].score);
  const section = table({ title: t("reports.league"), note: t("reports.league.note") }, places, [
    { heading: t("reports.rank"), kind: "number", cell: ({ rank }) => medal(rank) },
    { heading: t("reports.name"), kind: "label", cell: ({ name }) => nameTag(name) },
    numberColumn(t("reports.matches"), ({ matches }) => matches),
    {
      heading: t("reports.score"),
      kind: "chart",
      cell: ({ score }) => bar("plain", score / best, formatNumber(score)),
    },
  ]);
  section.classList.add("reports-league");
  return section;
}

/** @param {number} rank */
function medal(rank) {
  const { root } = medalMarkup();
  root.dataset.rank = String(rank);
  root.textContent = formatNumber(rank);
  return root;
}
