import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";

/** @import { RoomSettings } from "#protocol" */

const KINDS = ["auto", "verbs", "articles", "prepositions", "adjectives", "nouns"];

const markup = template(`
  <div class="stack">
    <div class="fields">
      <label class="field">
        <span data-t="gap.kind"></span>
        <select data-part="kind"></select>
      </label>
      <label class="field">
        <span data-t="gap.answering"></span>
        <select name="answering" data-part="answering">
          <option value="type" data-t="gap.answering.type"></option>
          <option value="choose" data-t="gap.answering.choose"></option>
        </select>
      </label>
      <label class="field">
        <span data-t="gap.questions"></span>
        <input type="number" name="questions" data-part="questions" min="1" max="30" value="6" required>
      </label>
    </div>
    <label class="check" data-part="looseField">
      <input type="checkbox" name="loose_accents" data-part="loose"><span data-t="gap.loose"></span>
    </label>
  </div>`);

/** @returns {import("../interface.js").SettingsFields} */
export function settings() {
  const { root, part } = markup();
  const answering = part("answering", HTMLSelectElement);
  const kind = part("kind", HTMLSelectElement);
  for (const name of KINDS) kind.add(new Option(t(`gap.kind.${name}`), name));
  answering.onchange = () => {
    part("looseField").hidden = answering.value === "choose";
  };

  return {
    element: root,
    read: () => ({
      gaps: /** @type {RoomSettings["gaps"]} */ (kind.value),
      answering: answering.value === "choose" ? "choose" : "type",
      questions: part("questions", HTMLInputElement).valueAsNumber,
      loose_accents: part("loose", HTMLInputElement).checked,
    }),
  };
}
