// The table of classes, and adding one.

import { api } from "../shell/api.js";
import { formatNumber, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { heatTools } from "./heat-tools.js";
import { acting } from "./requests.js";
import { describeAverage, describeState } from "./wording.js";

/** @import { Organising, Overview } from "./types.js" */

const markup = template(`
  <section class="card stack">
    <h2 data-t="events.heats"></h2>
    <p class="muted" data-part="none" data-t="events.heats.none"></p>
    <ol class="event-heats" data-part="list"></ol>
    <form class="row event-add" data-part="add">
      <label class="field">
        <span data-t="events.heat.name"></span>
        <input data-part="name" maxlength="60" dir="auto" autocomplete="off" required>
      </label>
      <label class="field" data-part="classField">
        <span data-t="events.heat.class"></span>
        <select data-part="class"><option value="" data-t="events.heat.noClass"></option></select>
      </label>
      <button data-icon="plus" data-t="events.heat.add"></button>
    </form>
  </section>`);
const heatMarkup = template(`
  <li class="event-heat">
    <b class="event-rank" data-part="rank"></b>
    <div>
      <h3><bdi data-part="name"></bdi></h3>
      <small class="muted" data-part="state"></small>
      <div><small data-part="removed"></small></div>
    </div>
    <p class="event-average" data-part="score">
      <b data-part="average"></b> <small class="muted" data-t="events.average"></small>
    </p>
  </li>`);

/**
 * @param {Organising} organising
 * @param {{ id: string, name: string }[]} classes
 */
export function heatsCard(organising, classes) {
  const { root, part } = markup();
  const [name, savedClass] = [part("name", HTMLInputElement), part("class", HTMLSelectElement)];
  /** @type {Map<string, ReturnType<typeof newRow>>} */
  let rows = new Map();

  part("classField").hidden = classes.length === 0;
  savedClass.append(...classes.map((own) => new Option(own.name, own.id)));
  savedClass.onchange = () => {
    const typed = name.value && !classes.some((own) => own.name === name.value);
    if (savedClass.value && !typed) name.value = savedClass.selectedOptions[0].text;
  };
  part("add").onsubmit = acting(async () => {
    const body = { name: name.value, class_id: savedClass.value || null };
    await api(`${organising.path}/heats`, { body });
    part("add", HTMLFormElement).reset();
    name.focus();
    await organising.refresh();
  });

  function newRow() {
    const row = { ...heatMarkup(), tools: heatTools(organising) };
    row.root.append(row.tools.root);
    return row;
  }

  /** @param {Overview} event */
  function draw(event) {
    const heats = [...event.heats, ...event.voided];
    const before = rows;
    rows = new Map();
    for (const heat of heats) {
      const row = before.get(heat.id) ?? newRow();
      const size = heat.pupils || heat.present;
      const state = describeState(heat, heat.final ? heat.rounds : event.programme.rounds);
      rows.set(heat.id, row);
      row.root.dataset.state = heat.state;
      row.part("rank").textContent = heat.rank ? formatNumber(heat.rank) : "";
      row.part("rank").dataset.rank = String(heat.rank);
      row.part("name").textContent = heat.name || t("events.final");
      row.part("state").textContent = size
        ? `${state} · ${t("events.size", { count: size })}`
        : state;
      row.part("removed").textContent = t("events.removed", { count: heat.removed });
      row.part("removed").hidden = heat.removed === 0;
      row.part("average").textContent = describeAverage(heat);
      row.part("score").hidden = heat.average === null;
      row.tools.draw(heat);
    }
    if ([...before.keys()].join() !== [...rows.keys()].join()) {
      const focused = document.activeElement;
      part("list").replaceChildren(...[...rows.values()].map((row) => row.root));
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    }
    part("none").hidden = heats.length > 0;
    part("add").hidden = event.final !== null;
  }

  return { root, draw };
}
