import { loadFeature } from "../shell/features.js";
import { languageName, languageOptions, t } from "../shell/i18n.js";
import { setPuzzleText, template } from "../shell/template.js";

/** @import { Room } from "../room/room.js" */

const RETRY_MS = 2000;

const markup = template(`
  <div class="race-hint">
    <p aria-live="polite" data-part="line">
      <span data-part="hint"></span>
      <small class="muted" data-part="note"></small>
    </p>
  </div>`);
const chooserMarkup = template(`
  <label class="race-hints">
    <span data-t="race.hint"></span>
    <select class="compact" data-part="select" data-t-label="race.hintLanguage"></select>
  </label>`);

/**
 * The translation above the board, why there is none, or the call to listen.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function hintLine(room, signal) {
  const { root, part } = markup();
  /** @type {unknown} */
  let shown;

  function draw() {
    const hint = room.latest.hint;
    const silent = !hint || ["off", "withheld", "listen"].includes(hint.state);
    const listens = room.latest.round?.heard || room.latest.seat?.reads;
    part("line").hidden = silent;
    root.hidden = silent && !listens;
    root.classList.toggle("blank", !hint?.hint && !listens);
    if (silent) return;
    if (hint === shown) return; // or a screen reader says it again
    shown = hint;
    setPuzzleText(part("hint"), hint.hint ?? "", hint.language ?? "");
    const language = languageName(hint.language ?? "");
    part("note").textContent =
      hint.state === "ready" ? hint.credit : t(`race.hint.${hint.state}`, { language });
  }

  room.watch(["hint", "round"], draw, signal);
  withListening(room, signal, ({ listeningLine }) => root.append(listeningLine(room, signal)));
  return root;
}

/**
 * Only in a room whose rounds are heard. A failed load is tried again, as they cannot do without.
 * @param {Room} room
 * @param {AbortSignal} signal
 * @param {(feature: typeof import("../listening/index.js")) => unknown} show
 */
export function withListening(room, signal, show) {
  if (room.settings.prompt !== "listen" || signal.aborted) return;
  loadFeature("listening").then(
    (feature) => signal.aborted || show(feature),
    () => setTimeout(withListening, RETRY_MS, room, signal, show),
  );
}

/**
 * Lets a player or a spectator pick the language of their hints.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function hintChooser(room, signal) {
  const { root, part } = chooserMarkup();
  const select = part("select", HTMLSelectElement);
  select.onchange = () => room.pickHint(select.value);
  let listed = "";

  function draw() {
    const { room: state, phase, hint } = room.latest;
    const offered = state?.hint_languages ?? [];
    const playing = phase?.phase === "playing";
    // A meaning that is part of the question can be changed, but not turned off.
    const asks = phase?.mode === "vocabulary" || phase?.mode === "gap";
    const hints = playing ? hint : phase?.mode === "sentence";
    root.hidden = asks ? offered.length < 2 : offered.length === 0 || !hints;
    // Rebuilding the options would close the list under the player's finger.
    if (listed !== `${offered} ${asks}`) {
      select.replaceChildren(...languageOptions(offered));
      if (!asks) select.add(new Option(t("race.noHint"), ""));
      listed = `${offered} ${asks}`;
    }
    const shown = playing && hint?.state === "ready" ? hint.language : room.hintChoice;
    const wishes = [shown, room.settings.hint, asks ? room.settings.name_language : hint?.language];
    select.value = hintLanguage(offered, ...(asks ? wishes.filter(Boolean) : wishes));
  }

  room.watch(["room", "seat", "phase", "hint"], draw, signal);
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
