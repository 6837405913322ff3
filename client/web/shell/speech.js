// Reading aloud with the browser's voices. Some devices have none, and nothing waits for one.

const LEARNER_RATE = 0.9;

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;

// The list starts empty in some browsers, and fills only once it has been asked for.
synthesis?.getVoices();
// iOS speaks only if the first utterance came from a tap.
addEventListener("pointerup", () => synthesis?.speak(new SpeechSynthesisUtterance("")), {
  once: true,
});

/** @param {string} language */
export function canSpeak(language) {
  return voiceFor(language) !== undefined;
}

/**
 * Speaks even when sounds are muted, so check `isMuted` unless the player asked to hear it.
 * @param {string} text
 * @param {string} language
 */
export function speak(text, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang.replace("_", "-");
  utterance.rate = LEARNER_RATE;
  synthesis?.cancel();
  synthesis?.speak(utterance);
}

/**
 * Prefers a voice on the device, which needs no network. Tags come as de-DE or as de_DE.
 * @param {string} language
 */
function voiceFor(language) {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const voices = (synthesis?.getVoices() ?? []).filter(({ lang }) => base(lang) === base(language));
  return voices.find((voice) => voice.localService) ?? voices.at(0);
}
