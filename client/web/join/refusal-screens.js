// The screens for not being in a room: each says what happened, and what to do.

import { chooseName, savedRoom } from "../room/saved-rooms.js";
import { askForSeat } from "../room/seat-code.js";
import { toast } from "../shell/announce.js";
import { explainError, t } from "../shell/i18n.js";
import { notice } from "../shell/notice.js";
import { navigate, showPage } from "../shell/router.js";
import { template } from "../shell/template.js";

/**
 * @import { Role, RoomSettings } from "#protocol"
 * @import { Status } from "../room/connection.js"
 * @import { RoomInfo } from "../room/saved-rooms.js"
 */

const betterName = template(`
  <form class="row join-better-name">
    <label class="field">
      <span data-t="join.removed.name"></span>
      <input data-part="name" maxlength="24" dir="auto" autocomplete="off" pattern=".*\\S.*" required>
    </label>
    <button class="primary" data-t="join.removed.send"></button>
  </form>`);
const seatCode = template(`<button type="button" class="quiet" data-t="shell.seatCode"></button>`);

/**
 * @param {string} code
 * @param {Role} role
 * @param {Status} status
 * @param {RoomInfo} [info] unless the room could not be looked up
 */
export function refusalScreen(code, role, { state, refusal }, info) {
  if (state === "blocked") return notice({ title: t("join.blocked"), text: t("join.blocked.why") });
  if (savedRoom(code).homework || info?.rules.homework) return homeworkScreen(code, refusal);
  if (refusal?.code === "unknown_room" || refusal?.code === "room_closed")
    return goneScreen(code, refusal);
  if (refusal?.code === "room_locked" && info?.rules.alone)
    return notice({ title: t("join.practice"), text: t("join.practice.why"), action: watch(code) });

  const screen = refusal
    ? finalRefusalScreen(code, refusal)
    : awaitingHostScreen(code, state, info?.settings);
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
function finalRefusalScreen(code, refusal) {
  const text = explainError(refusal);
  if (refusal.code === "replaced") {
    const action = { label: t("join.playHere"), run: showPage };
    return notice({ title: t("join.replaced"), text, action });
  }
  const retry = { label: t("shell.retry"), run: showPage };
  const action = refusal.code === "room_full" ? watch(code) : retry;
  return notice({ title: t("join.refused"), text, action });
}

/**
 * @param {string} code
 * @param {{ code: string }} refusal
 */
function goneScreen(code, refusal) {
  const title = t("join.gone", { code });
  const { group } = savedRoom(code);
  if (!group) return notice({ title, text: explainError(refusal) });
  const action = { label: t("join.toGroup"), run: () => navigate({ page: "group", id: group }) };
  return notice({ title, text: t("join.gone.group"), action });
}

/**
 * Whatever has become of an attempt's room, the homework's page knows the way on.
 * @param {string} code
 * @param {{ code: string }} [refusal]
 */
function homeworkScreen(code, refusal) {
  const { homework } = savedRoom(code);
  if (!homework) return notice({ title: t("join.homework"), text: t("join.homework.why") });
  const text = /^(replaced|busy|too_fast)$/.test(`${refusal?.code}`) ? explainError(refusal) : "";
  const action = { label: t("shell.toHomework"), run: () => navigate({ homework }) };
  return notice({ title: t("error.put_aside"), text, action });
}

/** @param {string} code */
function watch(code) {
  return { label: t("join.watch"), run: () => navigate({ room: code, view: "watch" }) };
}

/**
 * The connection keeps retrying, and each try shows the host the name that is offered here.
 * @param {string} code
 * @param {Status["state"]} state
 * @param {RoomSettings} [settings]
 */
function awaitingHostScreen(code, state, settings) {
  const wording =
    state === "removed"
      ? { title: t("join.removed"), text: t("join.removed.wait") }
      : { title: t("join.waiting"), text: t("join.waiting.why") };
  const screen = notice({ ...wording, waiting: true });
  if (settings?.nicknames) return screen;
  const { root, part } = betterName();
  root.onsubmit = (event) => {
    event.preventDefault();
    chooseName(code, part("name", HTMLInputElement).value.trim());
    toast(t("join.removed.sent"));
  };
  screen.lastElementChild?.before(root);
  return screen;
}
