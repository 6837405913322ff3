// How it is played: length, teams, and what spectators may do.

import { formatNumber, locale, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

const MAX_TEAMS = 8;

/** @type {Record<string, Record<string, boolean>>} Each kind's switches, and how they start. */
const SWITCHES = {
  friends: {
    paced: false,
    help: false,
    choose_teams: false,
    open_boards: true,
    reactions: true,
    leaders_only: false,
  },
  class: {
    paced: true,
    help: false,
    nicknames: false,
    exam: false,
    choose_teams: false,
    leaders_only: true,
  },
  homework: { help: false, exam: false },
  practice: { untimed: true, paced: true, help: true },
};

const markup = template(`
  <div class="card stack setup-card">
    <div class="fields" data-part="fields">
      <label class="field setup-rounds" data-part="roundsField">
        <span data-t="setup.rounds"></span>
        <input type="number" data-part="rounds" min="1" max="200" value="5" required>
      </label>
      <label class="field" data-part="secondsField">
        <span data-t="setup.seconds"></span>
        <input type="number" data-part="seconds" min="5" max="3600" value="90" required>
      </label>
      <label class="field" data-part="classField">
        <span data-t="setup.class"></span>
        <select data-part="class"><option value="" data-t="setup.noClass"></option></select>
      </label>
    </div>
    <details>
      <summary data-t="setup.more"></summary>
      <div class="stack" data-part="switches">
        <div class="fields">
          <label class="field">
            <span data-t="setup.scoring"></span>
            <select data-part="scoring">
              <option value="race" data-t="setup.scoring.race"></option>
              <option value="accuracy" data-t="setup.scoring.accuracy"></option>
            </select>
          </label>
          <label class="field" data-part="teamsField">
            <span data-t="setup.teams"></span>
            <select data-part="teams"><option value="0" data-t="setup.noTeams"></option></select>
          </label>
        </div>
      </div>
    </details>
  </div>`);
const switchMarkup = template(`
  <label class="check"><input type="checkbox" data-part="box"><span data-part="label"></span></label>`);

/**
 * @param {string} kind
 * @param {{ id: string, name: string }[]} classes
 * @param {URLSearchParams} params may name the `class` and `rounds` to start with
 * @param {Record<string, any>} [initial] settings to start from
 */
export function matchFields(kind, classes, params, initial = {}) {
  const { root, part } = markup();
  const teams = part("teams", HTMLSelectElement);
  const savedClass = part("class", HTMLSelectElement);
  const isHomework = kind === "homework"; // its class and clock are asked for with its due date
  part("roundsField").hidden = kind === "practice";
  part("teamsField").hidden = kind === "practice" || isHomework;
  part("classField").hidden = classes.length === 0 || isHomework;
  part("secondsField").hidden = isHomework;
  for (const { id, name } of classes) {
    savedClass.add(new Option(name, id, false, id === params.get("class")));
  }
  for (let count = 2; count <= MAX_TEAMS; count++) {
    teams.add(new Option(formatNumber(count), String(count)));
  }

  for (const name of ["rounds", "seconds", "scoring", "teams"]) {
    if (initial[name]) Object.assign(part(name), { value: initial[name] });
  }

  if (Number(params.get("rounds"))) Object.assign(part("rounds"), { value: params.get("rounds") });

  const boxes = Object.entries(SWITCHES[kind]).map(([name, on]) => {
    const entry = switchMarkup();
    const box = entry.part("box", HTMLInputElement);
    box.name = name;
    box.checked = initial[name] ?? on;
    entry.part("label").textContent = t(`setup.${name}`);
    part("switches").append(entry.root);
    return box;
  });

  const seconds = part("seconds", HTMLInputElement);
  const untimed = boxes.find((box) => box.name === "untimed");
  if (untimed) {
    const showSeconds = () => {
      part("secondsField").hidden = seconds.disabled = untimed.checked;
    };
    root.prepend(/** @type {HTMLElement} */ (untimed.parentElement));
    untimed.onchange = showSeconds;
    showSeconds();
  }

  const read = () => ({
    rounds: kind === "practice" ? null : part("rounds", HTMLInputElement).valueAsNumber,
    seconds: seconds.disabled ? undefined : seconds.valueAsNumber,
    scoring: part("scoring", HTMLSelectElement).value,
    teams: Number(teams.value),
    class_id: savedClass.value || null,
    hint: locale,
    ...Object.fromEntries(boxes.map((box) => [box.name, box.checked])),
  });
  return { element: root, fields: part("fields"), read };
}
