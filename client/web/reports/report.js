// One match: what to teach next comes first, and the detail after it.

import { offerHomework } from "../homework/set/offer.js";
import { offerRecoverySheet } from "../recovery/offer.js";
import { saveSetup } from "../saved-setups/save.js";
import { clearToast, toast } from "../shell/announce.js";
import { api } from "../shell/api.js";
import { t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";
import { deleteIfConfirmed, guardedListener } from "./actions.js";
import { appealsSection } from "./appeals.js";
import { byItem, byPupil, byRound, byTeam, byTopic } from "./breakdowns.js";
import { offerDownloads } from "./downloads.js";
import { deckTitle, gameTitle, matchFacts, matchTitle } from "./labels.js";
import { teachNext } from "./teach-next.js";

/** @import { Match, Report, SchoolClass } from "./types.js" */

const markup = template(`
  <main class="page reports">
    <header class="stack">
      <a class="reports-controls" data-part="back" href="./?page=reports" data-t="reports.all"></a>
      <h1 data-part="title"></h1>
      <p class="muted"><bdi class="reports-printed" data-part="className"></bdi>
        <span data-part="facts"></span></p>
      <div class="row reports-controls">
        <button type="button" class="primary" data-part="xlsx" data-icon="download"
          data-t="reports.xlsx"></button>
        <button type="button" data-part="csv" data-icon="download" data-t="reports.csv"></button>
        <button type="button" data-part="print" data-t="reports.print"></button>
        <a class="button" data-part="certificates" data-t="reports.certificates"></a>
        <button type="button" data-part="homework" data-t="reports.homework"></button>
        <button type="button" data-part="save" data-t="reports.saveSetup"></button>
        <button type="button" class="danger" data-part="delete" data-icon="trash"
          data-t="reports.match.delete"></button>
        <label class="reports-assign" data-part="assign">
          <b data-t="reports.class"></b>
          <select data-part="class"><option value="" data-t="reports.class.none"></option></select>
        </label>
      </div>
    </header>
    <p class="card" data-part="empty" data-t="reports.nobody"></p>
  </main>`);

/**
 * @param {string} id
 * @param {string | undefined} token the teacher key unless given
 * @param {AbortSignal} signal
 */
export async function report(id, token, signal) {
  const path = `api/matches/${encodeURIComponent(id)}`;
  /** @type {[Report, SchoolClass[]]} */
  const [found, classes] = await Promise.all([
    api(path, { token, signal }),
    api("api/classes", { signal }),
  ]);
  const { match } = found;
  const { root, part } = markup();
  const isAttempt = match.kind === "homework";
  const whose = isAttempt && found.pupils[0]?.name;
  part("title").textContent = [whose, matchTitle(match)].filter(Boolean).join(" · ");
  part("back").hidden = part("certificates").hidden = isAttempt; // no list of reports has it
  const appeals = appealsSection(match.language, async ({ item, form }, accepted) => {
    await api(`${path}/rulings`, { method: "PUT", token, body: { item, form, accepted } });
    show(await api(path, { token, signal }));
  });
  /** @type {HTMLElement[]} */
  let shown = [];

  /** @param {Report} latest */
  function show(latest) {
    const name = deckTitle(match.deck) || gameTitle(match);
    const missed = latest.items.some(({ right, asked, helps }) => right < asked || helps);
    part("homework").onclick = guardedListener(() => {
      const class_id = part("class", HTMLSelectElement).value;
      const { exam, nicknames } = latest.match;
      return offerHomework({ match: id }, { name, missed, class_id, exam, nicknames });
    });
    part("facts").textContent = matchFacts(latest.match);
    appeals.show(latest.claims);
    for (const section of shown) section.remove();
    shown = latest.items.length ? sections(latest) : [];
    root.append(...shown);
  }

  root.append(appeals.root);
  if (found.items.length) part("empty").remove();
  show(found);

  offerDownloads(part, path, fileName(match), token);
  part("print").onclick = () => print();
  const from = token ? match.room : "";
  part("certificates", HTMLAnchorElement).href = linkTo({ page: "certificates", match: id, from });
  const playedAlone = ["practice", "homework"].includes(match.kind);
  part("homework").hidden = playedAlone || !found.may_delete || !found.items.length;
  part("save").hidden = !match.has_setup;
  part("save").onclick = guardedListener(() =>
    saveSetup({ match: id }, deckTitle(match.deck) || gameTitle(match)),
  );
  const warning = { title: t("reports.match.delete.title"), text: t("reports.match.delete.text") };
  part("delete").hidden = !found.may_delete;
  part("delete").onclick = guardedListener(() => deleteIfConfirmed(path, warning, token));

  const select = part("class", HTMLSelectElement);
  select.append(...classes.map((own) => new Option(own.name, own.id)));
  fileAsChosen(select, path, match.class_id, part("className"));
  part("assign").hidden = !classes.length || !found.may_delete || isAttempt;
  // This may be the first thing that the key owns, or, opened by the host's token, not its own.
  api("api/matches", { signal }).then(
    (own) => own.length && offerRecoverySheet(),
    () => {},
  );
  return root;
}

/**
 * Saves one choice at a time, so that a slow request cannot overtake a later one.
 * @param {HTMLSelectElement} select
 * @param {string} path
 * @param {string | null} classId
 * @param {HTMLElement} printed
 */
function fileAsChosen(select, path, classId, printed) {
  let saved = classId ?? "";

  function showSaved() {
    select.value = saved;
    printed.textContent = select.value && select.selectedOptions[0].text;
  }

  select.onchange = guardedListener(async () => {
    clearToast();
    try {
      let chosen;
      do {
        chosen = select.value;
        await api(path, { method: "PATCH", body: { class_id: chosen || null } });
        saved = chosen;
      } while (select.value !== chosen);
      toast(t("reports.saved"), "good");
    } finally {
      showSaved();
    }
  });
  showSaved();
}

/** @param {Report} found */
function sections(found) {
  const { items, rounds, topics, teams } = found;
  // Where each round is one sentence or word, the items are the rounds over again.
  const itemsAreRounds = !topics.length && items.length === rounds.length;
  return [
    teachNext(items, found.match.language),
    ...(topics.length ? [byTopic(found)] : []),
    byItem(found),
    ...(itemsAreRounds ? [] : [byRound(found)]),
    ...(teams.length ? [byTeam(found)] : []),
    byPupil(found),
  ];
}

/** @param {Match} match */
function fileName({ played_at, room }) {
  return `wordrace-${new Date(played_at * 1000).toISOString().slice(0, 10)}-${room}`;
}
