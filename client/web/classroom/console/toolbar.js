// The console's toolbar. Each tool opens over the class, and closes to where the teacher was.

import { invitation } from "../../race/invitation.js";
import { lookUpRoom } from "../../room/saved-rooms.js";
import { toast } from "../../shell/announce.js";
import { loadFeature, loadModule } from "../../shell/features.js";
import { explainError, t } from "../../shell/i18n.js";
import { linkTo } from "../../shell/router.js";
import { template } from "../../shell/template.js";
import { botForm } from "./bots.js";
import { liveDialog } from "./dialog.js";
import { settingFields } from "./settings.js";
import { teamFields } from "./teams.js";
import { upcoming } from "./upcoming.js";

/** @import { Room } from "../../room/room.js" */

/** @type {Record<string, (room: Room, open: AbortSignal, close: () => void) => HTMLElement>} */
const TOOLS = {
  invite: (room) => invitation(room),
  upcoming,
  teams: teamFields,
  bots: botForm,
  settings: settingFields,
};

const markup = template(`
  <nav class="console-tools" data-t-label="classroom.tools">
    <span class="badge" data-part="locked" data-icon="lock" data-t="classroom.isLocked"></span>
  </nav>`);
const toolMarkup = template(`<button type="button" aria-haspopup="dialog"></button>`);
const linkMarkup = template(`<a class="button" target="_blank" data-icon="play"></a>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function toolbar(room, signal) {
  const { root, part } = markup();
  root.append(projectorLink(room, "classroom.projector"));
  for (const [name, build] of Object.entries(TOOLS)) {
    if (room.rules.fixed && name === "upcoming") continue;
    const { root: button } = toolMarkup();
    const title = t(`classroom.tool.${name}`);
    button.textContent = title;
    button.onclick = () => liveDialog(title, signal, (open, close) => build(room, open, close));
    root.append(button);
  }
  root.append(classListButton(room, signal));
  const drawLock = () => part("locked").toggleAttribute("hidden", !room.settings.locked);
  room.watch(["room"], drawLock, signal);
  return root;
}

/**
 * Shown if the room's class has a list.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
function classListButton(room, signal) {
  const { root } = toolMarkup();
  const title = t("classroom.tool.list");
  root.textContent = title;
  root.hidden = true;

  /** @param {string} classId */
  async function open(classId) {
    const { listInLesson } = await loadFeature("classes", loadModule("classes/in-lesson.js"));
    if (!document.querySelector(".console-dialog[open]"))
      liveDialog(title, signal, () => listInLesson(classId));
  }

  async function offer() {
    const { class_id } = await lookUpRoom(room.code);
    root.hidden = !class_id;
    root.onclick = () => class_id && open(class_id).catch((e) => toast(explainError(e), "bad"));
  }
  const tryToOffer = () => offer().catch(() => {}); // it is tried again with the next connection
  room.on("welcome", tryToOffer, signal);
  tryToOffer();
  return root;
}

/**
 * @param {Room} room
 * @param {string} label a string's key
 */
export function projectorLink(room, label) {
  const { root } = linkMarkup();
  root.append(t(label));
  root.setAttribute("href", linkTo({ room: room.code, view: "projector" }));
  return root;
}
