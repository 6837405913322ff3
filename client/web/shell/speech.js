// Reading aloud with the browser's voices. Some devices have none, and nothing waits for one.

import { recall } from "./storage.js";

const LEARNER_RATE = 0.9;
const SLOW_RATE = 0.6; // below this, many voices slur
const LOOK_EVERY_MS = 1000;
/** @type {Record<string, string>} Tags that name another spoken language than they seem to */
const SPOKEN_AS = { no: "nb", "zh-HK": "yue", "zh-MO": "yue" };
/** Joke and robot voices. Apple translates their names in places, but not their URIs. */
const NOVELTIES =
  /eloquence|eSpeak|speech\.synthesis\.voice\.(?!alex)\w+$|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grand[mp]a|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;

// The list starts empty in some browsers, and fills only once it has been asked for.
synthesis?.getVoices();
// iOS speaks only if the first utterance came from a tap.
let tapped = false;
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!tapped) synthesis?.speak(new SpeechSynthesisUtterance(""));
    tapped = true;
  });
}

/** Until then, a browser may refuse to speak. */
export function wasTapped() {
  return tapped;
}

/** @param {string} language */
export function canSpeak(language) {
  return voicesFor(language).length > 0;
}

/**
 * Speaks even when sounds are muted, so check `isMuted` unless the player asked to hear it.
 * @param {string | string[]} text with a breath after each, if there are several
 * @param {string} language
 * @param {{ slow?: boolean, onRefused?: () => void }} [options]
 */
export function speak(text, language, { slow, onRefused } = {}) {
  const [voice] = voicesFor(language);
  if (!voice) return;
  hush();
  for (const part of [text].flat()) {
    const utterance = new SpeechSynthesisUtterance(part);
    utterance.voice = voice;
    utterance.lang = localeOf(voice.lang)?.baseName ?? language; // Android goes by this alone
    utterance.rate = slow ? SLOW_RATE : LEARNER_RATE;
    utterance.onerror = ({ error }) => /^(canceled|interrupted)$/.test(error) || onRefused?.();
    synthesis?.speak(utterance);
  }
}

/**
 * A sample of the voice: the language's own name.
 * @param {string} language
 */
export function sayLanguage(language) {
  speak(new Intl.DisplayNames(language, { type: "language" }).of(language) ?? "", language);
}

export function hush() {
  synthesis?.cancel();
}

/**
 * The best first: the user's choice, no novelty, on the device, and from the language's main region.
 * @param {string} language
 */
export function voicesFor(language) {
  const wanted = localeOf(language)?.maximize();
  const merit = (/** @type {SpeechSynthesisVoice} */ { name, voiceURI, lang, localService }) =>
    8 * Number(voiceURI === recall(`voice.${language}`, "")) +
    4 * Number(!NOVELTIES.test(name) && !NOVELTIES.test(voiceURI)) +
    2 * Number(localService) +
    Number(localeOf(lang)?.region === wanted?.region);
  return (synthesis?.getVoices() ?? [])
    .filter(({ lang }) => wanted && spokenLanguage(lang) === spokenLanguage(language))
    .sort((a, b) => merit(b) - merit(a));
}

/** @param {string} tag */
function spokenLanguage(tag) {
  const { baseName = "", language = "" } = localeOf(tag) ?? {};
  return SPOKEN_AS[baseName] ?? SPOKEN_AS[language] ?? language;
}

/**
 * Tags come as de-DE, de_DE, deu-DEU-f00 or zh_CN_#Hans. `Intl` knows the three-letter codes.
 * @param {string} tag
 */
function localeOf(tag) {
  const [language, ...rest] = tag.split(/[-_]/);
  try {
    const region = rest.find((part) => /^[a-z]{2}$/i.test(part));
    return new Intl.Locale(language, { region });
  } catch {
    return undefined;
  }
}

/**
 * Calls back now, and whenever voices have come or gone. It looks for itself, since Safari 15 and
 * some phones never announce them.
 * @param {() => void} draw
 * @param {AbortSignal} signal
 */
export function watchVoices(draw, signal) {
  let known = -1;
  function look() {
    if (signal.aborted) return;
    const count = synthesis?.getVoices().length ?? 0;
    if (count !== known) draw();
    known = count;
    setTimeout(look, LOOK_EVERY_MS);
  }
  look();
}
