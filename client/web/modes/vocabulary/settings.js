import { template } from "../../shell/template.js";

/** @import { RoomSettings } from "#protocol" */

const markup = template(`
  <div class="stack">
    <div class="fields">
      <label class="field">
        <span data-t="vocabulary.direction"></span>
        <select data-part="direction">
          <option value="into" data-t="vocabulary.direction.into"></option>
          <option value="from" data-t="vocabulary.direction.from"></option>
          <option value="both" data-t="vocabulary.direction.both"></option>
        </select>
      </label>
      <label class="field">
        <span data-t="vocabulary.answering"></span>
        <select name="answering" data-part="answering">
          <option value="type" data-t="vocabulary.answering.type"></option>
          <option value="choose" data-t="vocabulary.answering.choose"></option>
        </select>
      </label>
      <label class="field">
        <span data-t="vocabulary.words"></span>
        <input type="number" name="questions" data-part="words" min="1" max="30" value="6" required>
      </label>
      <label class="field" data-part="articlesField">
        <span data-t="vocabulary.articles"></span>
        <select data-part="articles">
          <option value="required" data-t="vocabulary.articles.required"></option>
          <option value="optional" data-t="vocabulary.articles.optional" selected></option>
          <option value="ignored" data-t="vocabulary.articles.ignored"></option>
        </select>
      </label>
    </div>
    <label class="check" data-part="accentsField">
      <input type="checkbox" name="loose_accents" data-part="accents"><span data-t="vocabulary.looseAccents"></span>
    </label>
  </div>`);

/** @returns {import("../interface.js").SettingsFields} */
export function settings() {
  const { root, part } = markup();
  /** @param {string} name */
  const chosen = (name) => part(name, HTMLSelectElement).value;
  part("answering").onchange = () => {
    part("articlesField").hidden = part("accentsField").hidden = chosen("answering") === "choose";
  };

  return {
    element: root,
    read: () =>
      /** @type {Partial<RoomSettings>} */ ({
        direction: chosen("direction"),
        answering: chosen("answering"),
        questions: part("words", HTMLInputElement).valueAsNumber,
        articles: chosen("articles"),
        loose_accents: part("accents", HTMLInputElement).checked,
      }),
  };
}
