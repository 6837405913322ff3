// Whose homework it is: a name from the class's list, or a typed one, and the key that goes with it.

import { guarded, learners, people } from "../learners/device.js";
import { screen } from "../learners/screen.js";
import { askFromList, askIfSame } from "../learners/who.js";
import { chooseName, savedRoom } from "../room/saved-rooms.js";
import { t } from "../shell/i18n.js";
import { learnerKey, recall } from "../shell/storage.js";
import { template } from "../shell/template.js";

/** @import { Learner } from "../learners/device.js" */
/** @import { Homework } from "./types.js" */

const nameMarkup = template(`
  <label class="field">
    <span data-t="shell.yourName"></span>
    <input class="big" data-part="name" maxlength="24" dir="auto" autocomplete="nickname"
      enterkeyhint="go">
  </label>`);

export function isShared() {
  return guarded().length > 0 || people().length > 1;
}

/**
 * The key of the one person who uses this device. On a shared one, everyone is asked each time.
 * @param {string} code
 */
export function ownersKey(code) {
  if (isShared()) return undefined;
  const known = learners().map(({ key }) => key);
  return known.find((key) => key === savedRoom(code).learner) ?? known[0];
}

/**
 * What is chosen is kept under the homework's code, as it is under a room's.
 * @param {HTMLElement} root
 * @param {Homework} homework
 * @param {(learner: Learner) => unknown} chosen
 * @param {string} [problem] why the last try failed
 */
export function askWho(root, { code, known_by }, chosen, problem = "") {
  function enter() {
    const { learner = learnerKey(), name = "" } = savedRoom(code);
    return chosen({ key: learner, name });
  }

  function typeName(why = "") {
    const field = nameMarkup();
    const input = field.part("name", HTMLInputElement);
    input.value = recall("name", "");
    function run() {
      if (!input.value.trim()) throw { message: t("homework.nameNeeded") };
      chooseName(code, input.value.trim());
      return askIfSame(door) || enter();
    }
    const primary = { label: t("homework.start"), run };
    const title = t("learners.who");
    root.replaceChildren(screen({ title, problem: why, extra: field.root, primary }));
    input.onkeydown = ({ key }) => {
      if (key === "Enter") root.querySelector(".primary")?.dispatchEvent(new Event("click"));
    };
    requestAnimationFrame(() => input.focus());
  }

  const door = { code, root, enter, typeName, homework: true };
  if (known_by === "roster") askFromList(door, problem);
  else typeName(problem);
}
