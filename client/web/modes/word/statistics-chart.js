// The personal statistics on screen.

import { formatNumber, t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { statistics } from "./statistics.js";

const FEWEST_BARS = 6;

const markup = template(`
  <div class="stack word-statistics">
    <h2 class="word-caption" data-t="word.statistics"></h2>
    <dl class="word-figures">
      <div><dt data-t="word.played"></dt><dd data-part="played"></dd></div>
      <div><dt data-t="word.won"></dt><dd data-part="won"></dd></div>
      <div><dt data-t="word.streak"></dt><dd data-part="streak"></dd></div>
      <div><dt data-t="word.bestStreak"></dt><dd data-part="bestStreak"></dd></div>
    </dl>
    <figure class="word-chart">
      <div data-part="bars"></div>
      <figcaption data-t="word.chart"></figcaption>
    </figure>
  </div>`);
const barMarkup = template(`
  <div class="word-bar" role="img">
    <b data-part="wins"></b><i></i><span data-part="tries"></span>
  </div>`);

export function statisticsChart() {
  const { root, part } = markup();
  const { played, streak, bestStreak, wins } = statistics();
  const won = Object.values(wins).reduce((sum, count) => sum + count, 0);
  root.hidden = played === 0;
  for (const [name, figure] of Object.entries({ played, won, streak, bestStreak })) {
    part(name).textContent = formatNumber(figure);
  }

  const tallest = Math.max(1, ...Object.values(wins));
  const bars = Math.max(FEWEST_BARS, ...Object.keys(wins).map(Number));
  for (let tries = 1; tries <= bars; tries++) {
    const bar = barMarkup();
    const count = wins[tries] ?? 0;
    bar.root.style.setProperty("--share", String(count / tallest));
    bar.root.setAttribute("aria-label", t("word.bar", { tries, wins: count }));
    bar.part("wins").textContent = count ? formatNumber(count) : "";
    bar.part("tries").textContent = formatNumber(tries);
    part("bars").append(bar.root);
  }
  return root;
}
