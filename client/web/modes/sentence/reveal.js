// What goes below the answer. The frame around it shows the sentence's credit.

import { loadModule, loadStyle } from "../../shell/features.js";
import { browserLanguages, locale } from "../../shell/i18n.js";
import { setPuzzleText, template } from "../../shell/template.js";
import { alsoRight } from "./also-right.js";
import { ownOrder } from "./comparison.js";

/**
 * @import { Reveal, SentenceSolution } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`
  <div class="stack">
    <p class="sentence-translation" data-part="translation"></p>
    <p class="sentence-note" data-part="note" role="note" dir="auto" translate="no"></p>
  </div>`);

/**
 * @param {Reveal} revealed
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function reveal(revealed, room, signal) {
  const { solution, language } = revealed;
  const { root, part } = markup();
  const {
    also_written,
    translations: listed,
    replay,
    note,
    direction,
  } = /** @type {SentenceSolution} */ (solution);
  // A translation service's hint is not among the deck's.
  const { hint, language: hinted } = room.latest.hint ?? {};
  const translations = hint && hinted ? { [hinted]: hint, ...listed } : listed;

  function translate() {
    const wishes = [room.hintChoice, room.settings.hint, locale, ...browserLanguages, hinted];
    const code = wishes.find((wish) => wish && Object.keys(translations).includes(wish));
    part("translation").hidden = !code;
    if (code) setPuzzleText(part("translation"), translations[code], code);
  }

  room.watch(["seat"], translate, signal);
  addEventListener("change", translate, { signal }); // a spectator's choice is not sent anywhere
  part("note").hidden = !note;
  part("note").textContent = note;
  if (room.id) root.prepend(ownOrder(revealed, room, signal));
  root.append(alsoRight(also_written, language));
  if (replay) {
    loadReplay().then(
      ({ replayFigure }) =>
        signal.aborted || root.append(replayFigure(replay, { language, direction }, signal)),
      () => {}, // the answer stands without it
    );
  }
  return root;
}

/** @returns {Promise<typeof import("./replay.js")>} */
async function loadReplay() {
  const replay = loadModule("modes/sentence/replay.js");
  await Promise.all([replay, loadStyle("modes/sentence/watching/style.css")]);
  return replay;
}
