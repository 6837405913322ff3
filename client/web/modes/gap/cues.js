// A gap's cues and its sentence's translation, in words.

import { t } from "../../shell/i18n.js";

/** @import { Blank, GapQuestion } from "#protocol" */

const HIDDEN = "_";

/**
 * A gap is not fair without a translation, so the room's stands in for one that is turned off.
 * @param {Record<string, string>} translations the room's first
 * @param {string | null} picked the viewer's hint language
 */
export function translationFor(translations, picked) {
  const language = picked && translations[picked] ? picked : Object.keys(translations)[0];
  return { language: language ?? "", text: translations[language] ?? "" };
}

/** @param {Blank} blank */
export function noteNames({ notes = [] }) {
  return notes.map((note) => t(`gap.note.${note}`)).join(", ");
}

/**
 * For a worksheet.
 * @param {Blank} blank
 */
export function writtenCue(blank) {
  return [blank.letters, blank.cue, noteNames(blank)].filter(Boolean).join(", ");
}

/**
 * For a screen reader.
 * @param {GapQuestion} question
 */
export function spokenSentence({ parts, blanks }) {
  return parts
    .map((text, index) => (blanks[index] ? `${text} ${spokenBlank(blanks[index])} ` : text))
    .join("");
}

/** @param {Blank} blank */
export function spokenBlank(blank) {
  const words = blank.letters ? blank.letters.split(" ").map(spokenLetters) : [];
  const cues = [blank.cue, noteNames(blank), ...words].filter(Boolean).join("; ");
  return cues ? `${t("gap.blank")} (${cues})` : t("gap.blank");
}

/** @param {string} letters such as "K_____" */
function spokenLetters(letters) {
  const start = letters.split(HIDDEN)[0];
  const length = letters.match(/[\p{L}\p{N}_]/gu)?.length ?? 0;
  return t(start ? "gap.startsWith" : "gap.length", { start, length });
}
