// Setting homework: from the form for a new room, a saved set-up, a match's report or a review.

import { api } from "../../shell/api.js";
import { openDialog } from "../../shell/dialogs.js";
import { t } from "../../shell/i18n.js";
import { navigate } from "../../shell/router.js";
import { template } from "../../shell/template.js";
import { homeworkAddress, reachWarning } from "./reach.js";
import { termsForm } from "./terms-form.js";

/**
 * @typedef {{ setup: string } | { match: string } | { review: string }} Stored
 * @typedef {{ settings: Record<string, unknown> } | Stored} Source
 *
 * @typedef {object} Suggested
 * @property {string} name
 * @property {unknown} [class_id]
 * @property {unknown} [seconds] of a round, should it be timed
 * @property {unknown} [exam]
 * @property {unknown} [nicknames]
 * @property {boolean} [missed] whether anything of the match was
 */

const DAYS_GIVEN = 7;
// As the server has them
const ATTEMPTS = 3;
const SECONDS = 90;

const classMarkup = template(`
  <label class="field">
    <span data-t="homework.set.class"></span>
    <select data-part="class" required>
      <option value="" hidden data-t="homework.set.choose"></option>
      <option value="none" data-t="homework.set.noClass"></option>
    </select>
  </label>`);
const timingMarkup = template(`
  <div class="homework-pair">
    <label class="check">
      <input type="checkbox" data-part="timed"><span data-t="homework.set.timed"></span>
    </label>
    <label class="field" data-part="field" hidden>
      <span data-t="homework.set.seconds"></span>
      <input type="number" data-part="seconds" min="5" max="3600" required disabled>
    </label>
  </div>`);
const partMarkup = template(`
  <fieldset>
    <legend class="visually-hidden" data-t="homework.set.what"></legend>
    <label class="check">
      <input type="radio" name="what" data-part="missed"><span data-t="homework.set.missed"></span>
    </label>
    <label class="check">
      <input type="radio" name="what" data-part="whole"><span data-t="homework.set.whole"></span>
    </label>
  </fieldset>`);

/**
 * Asks for its terms, and then goes to its page.
 * @param {Source} source
 * @param {Suggested} suggested
 */
export async function setHomework(source, suggested) {
  const [classes, base] = await Promise.all([api("api/classes"), homeworkAddress()]);
  const schoolClass = classField(classes, suggested.class_id);
  const timing = timingField(Number(suggested.seconds ?? SECONDS));
  const what = partMarkup();
  const missed = what.part("missed", HTMLInputElement);
  missed.disabled = !suggested.missed;
  what.part(suggested.missed ? "missed" : "whole", HTMLInputElement).checked = true;

  const due = new Date();
  due.setDate(due.getDate() + DAYS_GIVEN);
  const initial = {
    name: suggested.name,
    due: due.setHours(23, 59) / 1000,
    attempts: suggested.exam ? 1 : ATTEMPTS,
    ghosts: suggested.exam ? "off" : suggested.nicknames ? "unnamed" : "named",
  };
  const form = termsForm(initial, t("homework.set.submit"), async (chosen) => {
    const terms = { ...chosen, class_id: schoolClass.read(), seconds: timing.read() };
    const body = { ...source, ...terms, only_missed: missed.checked };
    const { code } = await api("api/assignments", { body });
    navigate({ page: "assignment", code });
  });
  if ("match" in source) form.root.prepend(what.root);
  form.root.prepend(reachWarning(base));
  form.more.append(schoolClass.root);
  form.more.after(timing.root);
  openDialog(t("homework.set.title"), form.root);
}

/**
 * It has no default: homework that slips through without its class is in nobody's progress.
 * @param {{ id: string, name: string }[]} classes
 * @param {unknown} chosen
 */
function classField(classes, chosen) {
  const { root, part } = classMarkup();
  const select = part("class", HTMLSelectElement);
  for (const { id, name } of classes) select.add(new Option(name, id, false, id === chosen));
  root.hidden = select.disabled = classes.length === 0;
  return { root, read: () => classes.find(({ id }) => id === select.value)?.id ?? null };
}

/** @param {number} suggested */
function timingField(suggested) {
  const { root, part } = timingMarkup();
  const [timed, seconds] = ["timed", "seconds"].map((own) => part(own, HTMLInputElement));
  seconds.valueAsNumber = Math.round(suggested);
  timed.onchange = () => {
    part("field").hidden = seconds.disabled = !timed.checked;
  };
  return { root, read: () => (timed.checked ? seconds.valueAsNumber : null) };
}
