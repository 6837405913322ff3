// Where a player who came by link gives a name, or takes over a seat from another device.

import { chooseName, savedRoom } from "../room/saved-rooms.js";
import { loadModule } from "../shell/features.js";
import { languageName, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { linkTo } from "../shell/router.js";
import { recall } from "../shell/storage.js";
import { template } from "../shell/template.js";

/** @import { RoomSettings } from "#protocol" */

const markup = template(`
  <div>
    <main class="page join-form">
      <form class="card stack" data-part="form">
        <p class="muted" data-part="game"></p>
        <h1 data-part="title"></h1>
        <p class="problem" role="alert" data-part="problem"></p>
        <label class="field" data-part="field">
          <span data-t="shell.yourName"></span>
          <input class="big" data-part="name" maxlength="24" dir="auto" autocomplete="nickname"
            enterkeyhint="go" required>
        </label>
        <button class="primary big" data-part="join" data-t="join.submit"></button>
      </form>
      <div class="row">
        <a class="button quiet" data-part="watch" data-icon="eye" data-t="join.watch"></a>
        <button type="button" class="quiet" data-part="handover" data-t="shell.seatCode"></button>
      </div>
    </main>
  </div>`);

/**
 * @param {string} code
 * @param {RoomSettings} settings
 * @param {string} problem why the last try failed, if it did
 * @param {() => void} enter
 */
export function joinForm(code, settings, problem, enter) {
  const { root, part } = markup();
  const name = part("name", HTMLInputElement);
  root.prepend(masthead());
  part("game").textContent = `${t(`mode.${settings.mode}`)} · ${languageName(settings.language)}`;
  const { left } = savedRoom(code);
  part("title").textContent = t(left ? "join.left" : "join.title", { code });
  if (left) part("join").textContent = t("join.rejoin");
  part("problem").textContent = problem;
  part("watch", HTMLAnchorElement).href = linkTo({ room: code, view: "watch" });
  name.value = recall("name", "");
  if (settings.nicknames) part("field").remove();
  requestAnimationFrame(() => name.focus());

  part("form").onsubmit = (event) => {
    event.preventDefault();
    chooseName(code, settings.nicknames ? "" : name.value.trim());
    enter();
  };
  part("handover").onclick = async () => (await loadModule("room/seat-code.js")).askForSeat(code);
  return root;
}
