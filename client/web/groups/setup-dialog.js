// The changes that a group makes most often. The new-room form has the rest.

import { askGroup } from "../saved-groups/requests.js";
import { openDialog } from "../shell/dialogs.js";
import { explainError, t } from "../shell/i18n.js";
import { linkTo, showPage } from "../shell/router.js";
import { template } from "../shell/template.js";

/** @import { Group } from "./types.js" */

const markup = template(`
  <form class="stack">
    <div class="fields">
      <label class="field">
        <span data-t="groups.rounds"></span>
        <input type="number" data-part="rounds" min="1" max="200" required>
      </label>
      <label class="field">
        <span data-t="groups.seconds"></span>
        <input type="number" data-part="seconds" min="5" max="3600" required>
      </label>
      <label class="field">
        <span data-t="groups.scoring"></span>
        <select data-part="scoring">
          <option value="race" data-t="groups.scoring.race"></option>
          <option value="accuracy" data-t="groups.scoring.accuracy"></option>
        </select>
      </label>
    </div>
    <a data-part="more" data-t="groups.otherGame"></a>
    <p class="muted" data-part="closes" data-t="groups.closesRoom"></p>
    <p class="problem" role="alert" data-part="problem"></p>
    <button class="primary" data-part="save" data-t="groups.save"></button>
  </form>`);

/** @param {Group} group */
export function openSetupDialog(group) {
  const { root, part } = markup();
  const { mode, language, deck } = group.settings;
  const rounds = part("rounds", HTMLInputElement);
  const seconds = part("seconds", HTMLInputElement);
  const scoring = part("scoring", HTMLSelectElement);
  const save = part("save", HTMLButtonElement);
  rounds.valueAsNumber = group.settings.rounds ?? (group.own_items || 5);
  seconds.valueAsNumber = group.settings.seconds;
  scoring.value = group.settings.scoring;
  part("closes").hidden = !group.tonight;
  const form = linkTo({ page: "new", group: group.id, mode, language, deck: deck ?? "" });
  part("more").setAttribute("href", form);

  root.onsubmit = async (event) => {
    event.preventDefault();
    save.disabled = true;
    const adjust = {
      rounds: rounds.valueAsNumber,
      seconds: seconds.valueAsNumber,
      scoring: scoring.value,
    };
    await askGroup(group, "PATCH", "", { adjust }).then(showPage, (error) => {
      const gone = error.code === "unknown_deck";
      part("problem").textContent = gone ? t("groups.deckGone") : explainError(error);
    });
    save.disabled = false;
  };
  openDialog(t("groups.setUp"), root);
}
