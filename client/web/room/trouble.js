// The screens for not being in a room: each says what happened, and what to do.

import { toast } from "../shell/announce.js";
import { explain, t } from "../shell/i18n.js";
import { notice } from "../shell/notice.js";
import { navigate, showPage } from "../shell/router.js";
import { template } from "../shell/template.js";
import { askForSeat } from "./seat-code.js";
import { chooseName } from "./tickets.js";

/**
 * @import { Role, RoomSettings } from "#protocol"
 * @import { Status } from "./connection.js"
 * @import { RoomInfo } from "./tickets.js"
 */

const betterName = template(`
  <form class="row room-better-name">
    <label class="field">
      <span data-t="room.removed.name"></span>
      <input data-part="name" maxlength="24" dir="auto" autocomplete="off" pattern=".*\\S.*" required>
    </label>
    <button class="primary" data-t="room.removed.send"></button>
  </form>`);
const seatCode = template(`<button type="button" class="quiet" data-t="room.handover"></button>`);

/**
 * @param {string} code
 * @param {Role} role
 * @param {Status} status
 * @param {RoomInfo} [info] unless the room could not be looked up
 */
export function troubleScreen(code, role, { state, refusal }, info) {
  if (state === "blocked") return notice({ title: t("room.blocked"), text: t("room.blocked.why") });
  if (refusal?.code === "unknown_room" || refusal?.code === "room_closed")
    return notice({ title: t("room.gone", { code }), text: explain(refusal) });
  if (refusal?.code === "room_locked" && info?.rules.alone)
    return notice({ title: t("room.practice"), text: t("room.practice.why"), action: watch(code) });

  const screen = refusal
    ? refusedScreen(code, refusal)
    : knockingScreen(code, state, info?.settings);
  if (role === "player") {
    const { root } = seatCode();
    root.onclick = () => askForSeat(code);
    screen.append(root);
  }
  return screen;
}

/**
 * @param {string} code
 * @param {{ code: string }} refusal
 */
function refusedScreen(code, refusal) {
  const text = explain(refusal);
  if (refusal.code === "replaced") {
    const action = { label: t("room.playHere"), run: showPage };
    return notice({ title: t("room.replaced"), text, action });
  }
  const retry = { label: t("shell.retry"), run: showPage };
  const action = refusal.code === "room_full" ? watch(code) : retry;
  return notice({ title: t("room.refused"), text, action });
}

/** @param {string} code */
function watch(code) {
  return { label: t("room.watch"), run: () => navigate({ room: code, view: "watch" }) };
}

/**
 * The connection keeps knocking, and each knock shows the host the name that is offered here.
 * @param {string} code
 * @param {Status["state"]} state
 * @param {RoomSettings} [settings]
 */
function knockingScreen(code, state, settings) {
  const wording =
    state === "removed"
      ? { title: t("room.removed"), text: t("room.removed.wait") }
      : { title: t("room.waiting"), text: t("room.waiting.why") };
  const screen = notice({ ...wording, waiting: true });
  if (settings?.nicknames) return screen;
  const { root, part } = betterName();
  root.onsubmit = (event) => {
    event.preventDefault();
    chooseName(code, part("name", HTMLInputElement).value.trim());
    toast(t("room.removed.sent"));
  };
  screen.lastElementChild?.before(root);
  return screen;
}
