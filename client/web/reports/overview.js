// The teacher's classes, matches and rulings.

import { offerRecoverySheet } from "../recovery/offer.js";
import { api } from "../shell/api.js";
import { t } from "../shell/i18n.js";
import { linkTo, navigate } from "../shell/router.js";
import { template } from "../shell/template.js";
import { askClassName, guardedListener } from "./actions.js";
import { matchFacts, matchTitle } from "./labels.js";
import { rulingsSection } from "./rulings.js";

/** @import { Match, Ruling, SchoolClass } from "./types.js" */

const PAGE_SIZE = 50; // as many matches as the server sends at once

const markup = template(`
  <main class="page reports">
    <header class="stack">
      <h1 data-t="reports.title"></h1>
      <p class="muted" data-t="reports.private"></p>
    </header>
    <section class="card stack">
      <div class="row spread">
        <h2 data-t="reports.classes"></h2>
        <button type="button" data-part="add" data-icon="plus" data-t="reports.class.new"></button>
      </div>
      <p class="muted" data-part="noClasses" data-t="reports.classes.none"></p>
      <ul class="row" data-part="classes"></ul>
    </section>
    <section class="card stack">
      <div class="row spread">
        <h2 data-t="reports.matches"></h2>
        <a class="button primary" href="./?page=new&kind=class" data-t="reports.start"></a>
      </div>
      <p class="muted" data-part="noMatches" data-t="reports.matches.none"></p>
      <ul class="reports-matches" data-part="matches"></ul>
      <button type="button" data-part="more" data-t="reports.more"></button>
    </section>
    <p class="muted" data-part="copies" data-t="reports.copies"></p>
  </main>`);

const classMarkup = template(`
  <li><a class="button reports-class" data-part="link"><bdi data-part="name"></bdi></a></li>`);

const matchMarkup = template(`
  <li>
    <a data-part="link">
      <b data-part="title"></b> <bdi class="badge" data-part="class"></bdi>
      <span class="muted" data-part="facts"></span>
    </a>
  </li>`);

/** @param {AbortSignal} signal */
export async function overview(signal) {
  /** @type {[SchoolClass[], Match[], Ruling[]]} */
  const [classes, newest, rulings] = await Promise.all([
    api("api/classes", { signal }),
    api("api/matches", { signal }),
    api("api/rulings", { signal }),
  ]);
  if (classes.length || newest.length) offerRecoverySheet();
  const { root, part } = markup();
  part(classes.length ? "noClasses" : "classes").remove();
  part(newest.length ? "noMatches" : "matches").remove();
  part("classes").append(...classes.map(classLink));
  part("add").onclick = guardedListener(addClass);
  if (rulings.length) part("copies").before(rulingsSection(rulings, signal));

  /** @param {Match[]} matches */
  function list(matches) {
    part("matches").append(...matches.map((match) => matchLink(match, classes)));
    part("more").hidden = matches.length < PAGE_SIZE;
    part("more").onclick = guardedListener(async () => {
      list(await api(`api/matches?before=${matches.slice(-1)[0]?.played_at}`, { signal }));
    });
  }
  list(newest);
  return root;
}

async function addClass() {
  const name = await askClassName(t("reports.class.new"));
  if (name === null) return;
  const { id } = await api("api/classes", { body: { name } });
  offerRecoverySheet();
  navigate({ page: "class", id: id });
}

/** @param {SchoolClass} schoolClass */
function classLink({ id, name }) {
  const { root, part } = classMarkup();
  part("link", HTMLAnchorElement).href = linkTo({ page: "class", id: id });
  part("name").textContent = name;
  return root;
}

/**
 * @param {Match} match
 * @param {SchoolClass[]} classes
 */
function matchLink(match, classes) {
  const { root, part } = matchMarkup();
  const own = classes.find(({ id }) => id === match.class_id);
  part("link", HTMLAnchorElement).href = linkTo({ page: "reports", match: match.id });
  part("title").textContent = matchTitle(match);
  part("facts").textContent = matchFacts(match);
  part("class").textContent = own?.name ?? "";
  part("class").hidden = !own;
  return root;
}
