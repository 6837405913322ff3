import { template } from "../../shell/template.js";

const markup = template(`
  <div class="stack">
    <div class="fields">
      <label class="field">
        <span data-t="word.letters"></span>
        <input type="number" data-part="letters" min="4" max="8" value="5" required>
      </label>
      <label class="field">
        <span data-t="word.tries"></span>
        <input type="number" data-part="tries" min="4" max="10" value="6" required>
      </label>
    </div>
    <label class="check">
      <input type="checkbox" data-part="hardMode">
      <span><span data-t="word.hardMode"></span><small data-t="word.hardMode.help"></small></span>
    </label>
  </div>`);

/** @returns {import("../interface.js").SettingsFields} */
export function settings() {
  const { root, part } = markup();
  return {
    element: root,
    read: () => ({
      letters: part("letters", HTMLInputElement).valueAsNumber,
      tries: part("tries", HTMLInputElement).valueAsNumber,
      hard_mode: part("hardMode", HTMLInputElement).checked,
    }),
  };
}
