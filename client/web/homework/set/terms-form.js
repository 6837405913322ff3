// The form for what a teacher decides about homework, when it is set and afterwards.

import { explainError, formatNumber } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { asFields, fromFields, ownZone } from "../dates.js";

// As the server has them
const MAX_NAME_LENGTH = 60;
const MAX_ATTEMPTS = 10;
const MAX_DAYS_AHEAD = 730;
const DAY_MS = 86_400_000;

const markup = template(`
  <form class="stack homework-form">
    <label class="field">
      <span data-t="homework.set.name"></span>
      <input data-part="name" dir="auto" autocomplete="off" required pattern=".*\\S.*">
    </label>
    <div class="homework-pair">
      <label class="field">
        <span data-t="homework.set.day"></span><input type="date" data-part="day">
      </label>
      <label class="field">
        <span data-t="homework.set.time"></span><input type="time" data-part="time">
        <small data-part="zone" translate="no"></small>
      </label>
    </div>
    <div class="homework-pair" data-part="more">
      <label class="field">
        <span data-t="homework.set.attempts"></span><select data-part="attempts"></select>
      </label>
    </div>
    <label class="field">
      <span data-t="homework.set.ghosts"></span>
      <select data-part="ghosts">
        <option value="named" data-t="homework.set.ghosts.named"></option>
        <option value="unnamed" data-t="homework.set.ghosts.unnamed"></option>
        <option value="off" data-t="homework.set.ghosts.off"></option>
      </select>
    </label>
    <p class="problem" role="alert" data-part="problem"></p>
    <button class="primary big" data-part="submit"></button>
  </form>`);

/**
 * @typedef {{ name: string, due: number | null, attempts: number, ghosts: string }} Chosen
 *
 * @param {Chosen} initial
 * @param {string} label of its button
 * @param {(chosen: Chosen & { zone: string }) => Promise<unknown>} submit
 */
export function termsForm(initial, label, submit) {
  const { root, part } = markup();
  const [name, day, time] = ["name", "day", "time"].map((own) => part(own, HTMLInputElement));
  const attempts = part("attempts", HTMLSelectElement);
  const ghosts = part("ghosts", HTMLSelectElement);
  ghosts.value = initial.ghosts;
  name.maxLength = MAX_NAME_LENGTH;
  name.value = [...initial.name].slice(0, MAX_NAME_LENGTH).join("");
  const due = initial.due === null ? { day: "", time: "" } : asFields(new Date(initial.due * 1000));
  day.value = due.day;
  time.value = due.time;
  day.min = "2000-01-01"; // or a year that is typed with two digits would pass
  day.max = asFields(new Date(Date.now() + (MAX_DAYS_AHEAD - 1) * DAY_MS)).day;
  part("zone").textContent = ownZone().replace(/_/g, " ");
  for (let count = 1; count <= MAX_ATTEMPTS; count++) {
    attempts.add(new Option(formatNumber(count), String(count), false, count === initial.attempts));
  }

  const button = part("submit", HTMLButtonElement);
  button.textContent = label;
  root.onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    part("problem").textContent = "";
    const when = { due: fromFields(day.value, time.value), zone: ownZone() };
    const chosen = { name: name.value, attempts: Number(attempts.value), ghosts: ghosts.value };
    await submit({ ...chosen, ...when }).catch((error) => {
      part("problem").textContent = explainError(error);
    });
    button.disabled = false;
  };
  return { root, more: part("more") };
}
