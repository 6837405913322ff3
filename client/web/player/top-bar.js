import { hintLanguage } from "../race/hint.js";
import { muteButton } from "../race/sound.js";
import { timer } from "../race/timer.js";
import { formatNumber, languageOptions, t } from "../shell/i18n.js";
import { logo } from "../shell/masthead.js";
import { remember } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { openMenu } from "./menu.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <header class="player-bar">
    <span class="player-clock" data-part="clock"></span>
    <p class="player-tally" data-part="tally">
      <b data-part="score"></b>
      <span class="muted" data-part="built"></span>
    </p>
    <span class="player-tools">
      <label class="player-hints" data-part="hints">
        <span data-t="player.hint"></span>
        <select class="compact" data-part="hint" data-t-label="player.hintLanguage"></select>
      </label>
      <button type="button" class="quiet square" data-part="menu" data-icon="menu"
        data-t-label="player.menu"></button>
    </span>
  </header>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function topBar(room, signal) {
  const { root, part } = markup();
  root.prepend(logo());
  part("clock").append(timer(room, signal));
  part("menu").before(muteButton());
  part("menu").onclick = () => openMenu(room, signal);
  offerHints(room, signal, part("hint", HTMLSelectElement));

  function draw() {
    const { phase, mode } = room.latest.phase ?? {};
    const { score = 0, built = 0 } = room.latest.seat?.standing ?? {};
    const offered = room.latest.room?.hint_languages ?? [];
    root.dataset.phase = phase;
    part("clock").hidden = phase !== "playing";
    part("tally").hidden = phase === "lobby";
    part("score").textContent = formatNumber(score);
    part("score").title = t("player.score");
    part("built").textContent = t("player.built", { count: built });
    const hasHints = phase === "playing" ? room.latest.hint : mode === "sentence";
    part("hints").hidden = offered.length === 0 || !hasHints;
  }

  room.watch(["phase", "seat", "room", "hint"], draw, signal);
  return root;
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {HTMLSelectElement} select
 */
function offerHints(room, signal, select) {
  let listed = "";

  function draw() {
    const offered = room.latest.room?.hint_languages ?? [];
    // Rebuilding the options would close the list under the player's finger.
    if (listed !== offered.join()) {
      select.replaceChildren(...languageOptions(offered), new Option(t("player.noHint"), ""));
      listed = offered.join();
    }
    const { hint, seat } = room.latest;
    select.value = hint
      ? hintLanguage(offered, hint.language ?? "", "")
      : hintLanguage(offered, seat?.hint, room.settings.hint);
  }

  select.onchange = () => {
    remember("hint", select.value);
    room.send({ type: "hint", language: select.value });
  };
  room.watch(["room", "seat", "hint"], draw, signal);
}
