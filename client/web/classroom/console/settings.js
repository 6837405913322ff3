// The settings that may change while the room is open. Each takes effect at once.

import { hintLanguage } from "../../race/hint.js";
import { confirmAction } from "../../shell/dialogs.js";
import { languageOptions, t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { sendCommand } from "./command.js";
import { updateOptions } from "./select-options.js";

/**
 * @import { RoomSettings } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

/** @type {(keyof RoomSettings)[]} */
const SWITCHES = [
  "paced",
  "locked",
  "approve_newcomers",
  "help",
  "exam",
  "leaders_only",
  "nicknames",
  "name_filter",
  "reactions",
];
const SET_BY_EVENT = ["help", "exam"];

const markup = template(`
  <div class="stack">
    <label class="field" data-part="hintField">
      <span data-t="classroom.setting.hint"></span>
      <small data-t="classroom.setting.hint.help"></small>
      <select data-part="hint"></select>
    </label>
  </div>`);
const switchMarkup = template(`
  <label class="check">
    <input type="checkbox" data-part="box">
    <span><b data-part="label"></b> <small data-part="help"></small></span>
  </label>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function settingFields(room, signal) {
  const { root, part } = markup();
  const hint = part("hint", HTMLSelectElement);
  const offered = SWITCHES.filter((name) => !(room.rules.fixed && SET_BY_EVENT.includes(name)));
  root.prepend(...offered.map((name) => settingSwitch(room, name, signal)));
  hint.onchange = () => sendCommand(room, { type: "configure", hint: hint.value }) || draw();

  function draw() {
    const languages = room.latest.room?.hint_languages ?? [];
    const chosen = hintLanguage(languages, room.settings.hint);
    part("hintField").hidden = languages.length === 0;
    updateOptions(
      hint,
      [new Option(t("classroom.none"), ""), ...languageOptions(languages)],
      chosen,
    );
  }

  room.watch(["room"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {keyof RoomSettings} name
 * @param {AbortSignal} signal
 */
export function settingSwitch(room, name, signal) {
  const { root, part } = switchMarkup();
  const box = part("box", HTMLInputElement);
  part("label").textContent = t(`classroom.setting.${name}`);
  part("help").textContent = t(`classroom.setting.${name}.help`);

  function draw() {
    box.checked = room.settings[name] === true;
  }

  box.onchange = async () => {
    const on = box.checked;
    const losesNames = name === "nicknames" && on && room.players.length > 0;
    const agreed = !losesNames || (await confirmRenaming(signal));
    if (!(agreed && sendCommand(room, { type: "configure", [name]: on }))) draw();
  };
  room.watch(["room"], draw, signal);
  return root;
}

/** @param {AbortSignal} signal */
function confirmRenaming(signal) {
  return confirmAction({
    title: t("classroom.renameAll.title"),
    text: t("classroom.renameAll.text"),
    action: t("classroom.renameAll"),
    signal,
  });
}
