import { template } from "../../shell/template.js";
import { patternName } from "./entry.js";

/** @import { RoomSettings } from "#protocol" */

const PATTERN_EXAMPLES = { e: "Hunde", er: "Kinder", en: "Lampen", s: "Autos", none: "Lehrer" };

const markup = template(`
  <div class="stack">
    <div class="fields">
      <label class="field">
        <span data-t="plural.answering"></span>
        <select name="answering" data-part="answering">
          <option value="type" data-t="plural.answering.type"></option>
          <option value="choose" data-t="plural.answering.choose"></option>
        </select>
      </label>
      <label class="field">
        <span data-t="plural.nouns"></span>
        <input type="number" data-part="nouns" min="1" max="30" value="6" required>
      </label>
      <label class="field">
        <span data-t="plural.drill"></span>
        <select data-part="pattern"><option value="" data-t="plural.drill.all"></option></select>
      </label>
    </div>
    <label class="check" data-part="looseField">
      <input type="checkbox" data-part="loose"><span data-t="plural.loose"></span>
    </label>
  </div>`);

/** @returns {import("../interface.js").SettingsFields} */
export function settings() {
  const { root, part } = markup();
  const answering = part("answering", HTMLSelectElement);
  const pattern = part("pattern", HTMLSelectElement);
  for (const [name, example] of Object.entries(PATTERN_EXAMPLES)) {
    pattern.add(new Option(`${patternName(name)}: ${example}`, name));
  }
  answering.onchange = () => {
    part("looseField").hidden = answering.value === "choose";
  };

  return {
    element: root,
    read: () => ({
      answering: answering.value === "choose" ? "choose" : "type",
      nouns: part("nouns", HTMLInputElement).valueAsNumber,
      pattern: /** @type {RoomSettings["pattern"]} */ (pattern.value || null),
      loose_spelling: part("loose", HTMLInputElement).checked,
    }),
  };
}
