// How many days in a row a learner has played, over the last week's days.

import { region, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { template } from "../shell/template.js";

const markup = template(`
  <div class="today-streak">
    <b data-part="count"></b>
    <ol data-part="days"></ol>
  </div>`);
const dayMarkup = template(`
  <li>
    <span class="today-day" role="img" data-part="mark"></span>
    <small data-part="name" aria-hidden="true"></small>
  </li>`);

/** @param {import("./types.js").Today} today */
export function streak({ streak: count, days }) {
  const { root, part } = markup();
  part("count").textContent = count ? t("today.streak", { count }) : t("today.noStreak");
  for (const { date, played } of days) {
    const day = dayMarkup();
    const named = (/** @type {"narrow" | "long"} */ weekday) =>
      new Date(`${date}T12:00`).toLocaleDateString(region, { weekday });
    const label = t(played ? "today.played" : "today.notPlayed", { day: named("long") });
    day.part("name").textContent = named("narrow");
    day.part("mark").setAttribute("aria-label", label);
    day.part("mark").classList.toggle("played", played);
    if (played) day.part("mark").append(icon("check"));
    part("days").append(day.root);
  }
  return root;
}
