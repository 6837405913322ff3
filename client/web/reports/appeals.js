// A match's appeals, and the other orders and forms that pupils had, each to be ruled on.

import { KeyedList } from "../race/keyed-list.js";
import { toast } from "../shell/announce.js";
import { setAction } from "../shell/click-guards.js";
import { t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";
import { guardedListener } from "./actions.js";

/** @import { Claim } from "./types.js" */

const markup = template(`
  <section class="card stack reports-appeals">
    <h2 data-t="reports.appeals"></h2>
    <p class="muted" data-t="reports.appeals.about"></p>
    <ul class="reports-rulings" data-part="asked"></ul>
    <details class="reports-controls" data-part="more">
      <summary data-part="count"></summary>
      <ul class="reports-rulings" data-part="unasked"></ul>
    </details>
  </section>`);

const rowMarkup = template(`
  <li>
    <p data-part="about">
      <b><bdi data-part="form"></bdi></b>
      <span class="badge" role="status" tabindex="-1" data-part="verdict"></span><br>
      <span class="muted"><bdi data-part="item"></bdi> · <span data-part="pupils"></span></span>
    </p>
    <div class="row reports-controls" data-part="buttons">
      <button type="button" data-part="accept" data-icon="check"
        data-t="reports.appeals.accept"></button>
      <button type="button" data-part="decline" data-icon="close"
        data-t="reports.appeals.decline"></button>
      <button type="button" data-part="undo" data-icon="again" data-t="reports.rulings.undo"></button>
    </div>
  </li>`);

let rowsMade = 0;

/**
 * @param {string} language
 * @param {(claim: Claim, accepted: boolean | null) => Promise<void>} rule and show the new report
 */
export function appealsSection(language, rule) {
  const { root, part } = markup();
  const asked = new KeyedList(part("asked"), newRow);
  const unasked = new KeyedList(part("unasked"), newRow);

  /**
   * @param {ReturnType<typeof rowMarkup>} row
   * @param {Claim} claim
   */
  function draw({ part: own }, claim) {
    const { accepted } = claim;
    setPuzzleText(own("form"), claim.written, language);
    setPuzzleText(own("item"), claim.item, language);
    own("pupils").textContent = t("reports.players", { count: claim.had });
    const state = accepted === null ? "waiting" : accepted ? "yes" : "no";
    own("verdict").textContent = t(`reports.rulings.${state}`);
    own("verdict").hidden = accepted === null && !claim.asked;
    own("buttons").hidden = !claim.may_rule;
    for (const [name, ruling] of Object.entries({ accept: true, decline: false, undo: null })) {
      own(name).hidden = (ruling === null) === (accepted === null);
      const press = guardedListener(async () => {
        await rule(claim, ruling);
        own("verdict").focus({ preventScroll: true });
        toast(t(ruling === null ? "reports.rulings.undone" : "reports.saved"), "good");
      });
      setAction(own(name), press);
    }
  }

  /** @param {Claim[]} claims */
  function show(claims) {
    const keyed = claims.map((claim) => ({ ...claim, id: `${claim.item}\n${claim.form}` }));
    const appeals = keyed.filter((claim) => claim.asked);
    const others = keyed.filter((claim) => !claim.asked && claim.may_rule);
    root.hidden = appeals.length + others.length === 0;
    part("asked").hidden = appeals.length === 0;
    part("more").hidden = others.length === 0;
    part("count").textContent = t("reports.appeals.unasked", { count: others.length });
    asked.show(appeals, draw);
    unasked.show(others, draw);
  }

  return { root, show };
}

function newRow() {
  const row = rowMarkup();
  row.part("about").id = `claim-${++rowsMade}`;
  for (const button of row.root.querySelectorAll("button")) {
    button.setAttribute("aria-describedby", row.part("about").id);
  }
  return row;
}
