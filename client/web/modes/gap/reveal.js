import { t } from "../../shell/i18n.js";
import { template } from "../../shell/template.js";
import { translationFor } from "./cues.js";
import { gapEntry, textIn } from "./entry.js";

/**
 * @import { GapSolution, Reveal } from "#protocol"
 * @import { Room } from "../../room/room.js"
 */

const markup = template(`<ul class="gap-list"></ul>`);

/**
 * @param {Reveal} reveal
 * @param {Room} room
 */
export function reveal({ solution, language }, room) {
  const { root } = markup();
  const { sentences, direction } = /** @type {GapSolution} */ (solution);
  for (const sentence of sentences) {
    const { note = "", credit } = sentence;
    const translation = translationFor(sentence.translations, room.hintChoice);
    const remarks = [
      translation.text && textIn("bdi", translation.text, translation.language),
      note,
      credit ? textIn("small", t("race.credit", { credit })) : "",
    ];
    root.append(gapEntry(sentence, { language, direction }, { remarks }));
  }
  return root;
}
