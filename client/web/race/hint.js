import { languageName, t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const markup = template(`
  <p class="race-hint" aria-live="polite">
    <span data-part="hint"></span>
    <small class="muted" data-part="note"></small>
  </p>`);

/**
 * The translation above the board, or why there is none.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function hintLine(room, signal) {
  const { root, part } = markup();

  function draw() {
    const hint = room.latest.hint;
    root.hidden = !hint || hint.state === "off";
    if (!hint || hint.state === "off") return;
    setPuzzleText(part("hint"), hint.hint ?? "", hint.language ?? "");
    const language = languageName(hint.language ?? "");
    part("note").textContent =
      hint.state === "ready" ? hint.credit : t(`race.hint.${hint.state}`, { language });
  }

  room.watch(["hint"], draw, signal);
  return root;
}

/**
 * The language that hints will come in, as the server picks it; empty for none.
 * @param {string[]} offered
 * @param {...(string | null | undefined)} wishes the strongest first
 */
export function hintLanguage(offered, ...wishes) {
  const granted = [...wishes, "en"].find((wish) => wish === "" || (wish && offered.includes(wish)));
  return granted ?? offered[0] ?? "";
}
