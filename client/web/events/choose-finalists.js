// A rule ticks the finalists. The organiser changes the ticks for whoever is absent.

import { api } from "../shell/api.js";
import { openDialog } from "../shell/dialogs.js";
import { explainError, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Organising, Overview, Pupil } from "./types.js" */

const [FEWEST, MOST] = [2, 8];

const markup = template(`
  <form class="stack">
    <label class="field">
      <span data-t="events.final.rule"></span>
      <select data-part="rule">
        <option value="heats" data-t="events.final.rule.heats"></option>
        <option value="overall" data-t="events.final.rule.overall"></option>
      </select>
    </label>
    <p class="muted" data-t="events.final.ticks"></p>
    <p data-part="crowded" data-t="events.final.crowded"></p>
    <div class="event-candidates" data-part="candidates"></div>
    <details data-part="own">
      <summary data-t="events.final.own"></summary>
      <label class="field">
        <small data-t="events.final.own.help"></small>
        <textarea data-part="items" rows="4" dir="auto"></textarea>
      </label>
    </details>
    <p class="problem" role="alert" data-part="problem"></p>
    <button class="primary" data-part="open" data-icon="flag" data-t="events.final.create"></button>
  </form>`);
const candidateMarkup = template(`
  <label class="check">
    <input type="checkbox" data-part="box">
    <span><b><bdi data-part="name"></bdi></b> <small data-part="facts"></small></span>
  </label>`);

/**
 * @param {Organising} organising
 * @param {Overview} event
 */
export function chooseFinalists({ path, refresh }, event) {
  const { root, part } = markup();
  const [rule, open] = [part("rule", HTMLSelectElement), part("open", HTMLButtonElement)];
  const pupils = new Map(event.standings.map((own) => [own.id, own]));
  const ticked = () =>
    [...part("candidates").querySelectorAll("input")].filter((box) => box.checked);

  function offer() {
    const { queue, size } = event.qualifying[rule.value];
    part("crowded").hidden = rule.value !== "heats" || event.heats.length <= MOST;
    const listed = queue.flatMap((id) => pupils.get(id) ?? []);
    part("candidates").replaceChildren(...listed.map((own, at) => candidate(own, at < size)));
    count();
  }

  function count() {
    open.disabled = ticked().length < FEWEST || ticked().length > MOST;
  }

  rule.onchange = offer;
  part("candidates").onchange = count;
  root.onsubmit = async (submitting) => {
    submitting.preventDefault();
    open.disabled = true;
    const lines = part("items", HTMLTextAreaElement).value.split("\n");
    const items = lines.filter((line) => line.trim());
    try {
      await api(`${path}/final`, { body: { finalists: ticked().map((box) => box.value), items } });
      dialog.close();
      await refresh();
    } catch (error) {
      part("problem").textContent = explainError(error);
      if (["nothing_fresh", "unknown_deck"].includes(Object(error).code)) {
        part("own", HTMLDetailsElement).open = true;
        part("items").focus();
      }
      count();
    }
  };
  offer();
  const dialog = openDialog(t("events.final.choose"), root);
}

/**
 * @param {Pupil} pupil
 * @param {boolean} ticked
 */
function candidate({ id, name, heat, score, built, seconds }, ticked) {
  const { root, part } = candidateMarkup();
  Object.assign(part("box", HTMLInputElement), { value: id, checked: ticked });
  part("name").textContent = name;
  part("facts").textContent = t("events.final.facts", { heat, score, built, seconds });
  return root;
}
