// The set-up form's choice between a translation and listening.

import { template } from "../shell/template.js";
import { canBeHeard } from "./heard-modes.js";
import { voiceCheck } from "./voice-check.js";

const markup = template(`
  <div class="listening-field">
    <label class="check">
      <input type="checkbox" name="listen" data-part="box">
      <span><b data-t="listening.field"></b> <small data-t="listening.field.help"></small></span>
    </label>
    <div data-part="check"></div>
  </div>`);

/**
 * @param {string} kind of room
 * @param {() => Record<string, any>} played gives the mode and language that the form now has
 * @param {string | null | undefined} initial prompt
 * @param {AbortSignal} signal
 */
export function promptField(kind, played, initial, signal) {
  const { root, part } = markup();
  const box = part("box", HTMLInputElement);
  box.checked = initial === "listen";
  let checking = new AbortController();
  let checked = "";

  function follow() {
    const { mode, language } = played();
    root.hidden = !canBeHeard(mode);
    const toCheck = (box.checked && language) || "";
    part("check").hidden = !toCheck;
    if (toCheck === checked) return;
    checked = toCheck;
    checking.abort();
    checking = new AbortController();
    const listener = kind === "class" ? "teacher" : "player";
    if (toCheck) part("check").replaceChildren(voiceCheck(toCheck, listener, checking.signal));
  }

  for (const type of ["input", "change"]) addEventListener(type, follow, { signal });
  signal.addEventListener("abort", () => checking.abort());
  follow();
  const listens = () => box.checked && canBeHeard(played().mode);
  return {
    element: root,
    read: () => ({ prompt: listens() ? "listen" : "translate" }),
    params: () => ({ prompt: listens() ? "listen" : "" }),
  };
}
