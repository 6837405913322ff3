// The console's toolbar. Each tool opens over the class, and closes to where the teacher was.

import { invitation } from "../../race/invitation.js";
import { t } from "../../shell/i18n.js";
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
    const { root: button } = toolMarkup();
    const title = t(`classroom.tool.${name}`);
    button.textContent = title;
    button.onclick = () => liveDialog(title, signal, (open, close) => build(room, open, close));
    root.append(button);
  }
  const drawLock = () => part("locked").toggleAttribute("hidden", !room.settings.locked);
  room.watch(["room"], drawLock, signal);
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
