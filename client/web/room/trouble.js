// The screens for not being in a room: each says what happened, and what to do.

import { toast } from "../shell/announce.js";
import { explain, t } from "../shell/i18n.js";
import { notice } from "../shell/notice.js";
import { navigate } from "../shell/router.js";
import { template } from "../shell/template.js";
import { chooseName } from "./tickets.js";

/** @import { Status } from "./connection.js" */

const betterName = template(`
  <form class="row room-better-name">
    <label class="field">
      <span data-t="room.removed.name"></span>
      <input data-part="name" maxlength="24" dir="auto" autocomplete="off" required>
    </label>
    <button class="primary" data-t="room.removed.send"></button>
  </form>`);

/**
 * @param {string} code
 * @param {Status} status
 */
export function troubleScreen(code, { state, refusal }) {
  if (state === "refused" && refusal) return refusedScreen(code, refusal);
  if (state === "removed") return removedScreen(code);
  if (state === "blocked") return notice({ title: t("room.blocked"), text: t("room.blocked.why") });
  if (state === "connecting") return notice({ title: t("room.connecting"), waiting: true });
  const text = refusal ? explain(refusal) : t("room.retrying");
  return notice({ title: t("room.connecting"), text, waiting: true });
}

/**
 * @param {string} code
 * @param {{ code: string }} refusal
 */
export function refusedScreen(code, refusal) {
  const text = explain(refusal);
  const reload = () => location.reload();
  switch (refusal.code) {
    case "unknown_room":
    case "room_closed":
      return notice({ title: t("room.gone", { code }), text });
    case "replaced":
      return notice({
        title: t("room.replaced"),
        text,
        action: { label: t("room.playHere"), run: reload },
      });
    case "room_full":
      return notice({
        title: t("room.refused"),
        text,
        action: { label: t("room.watch"), run: () => navigate({ room: code, view: "watch" }) },
      });
    default:
      return notice({
        title: t("room.refused"),
        text,
        action: { label: t("shell.retry"), run: reload },
      });
  }
}

/**
 * The connection keeps knocking, and each knock shows the host the name that is offered here.
 * @param {string} code
 */
function removedScreen(code) {
  const screen = notice({ title: t("room.removed"), text: t("room.removed.wait"), waiting: true });
  const { root, part } = betterName();
  root.onsubmit = (event) => {
    event.preventDefault();
    chooseName(code, part("name", HTMLInputElement).value.trim());
    toast(t("room.removed.sent"));
  };
  screen.lastElementChild?.before(root);
  return screen;
}
