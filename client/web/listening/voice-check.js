// Says beforehand whether this device can speak a language, and lets its user hear that it does.

import { languageName, t } from "../shell/i18n.js";
import { canSpeak, sayLanguage, watchVoices } from "../shell/speech.js";
import { template } from "../shell/template.js";

const markup = template(`
  <div class="listening-check">
    <p class="listening-warning" role="status" data-part="voiceless"></p>
    <button type="button" class="compact" data-part="test" data-icon="sound"
      data-t="listening.test"></button>
  </div>`);

/**
 * The test is also the tap without which a browser does not speak.
 * @param {string} language
 * @param {"player" | "teacher"} listener who is told what happens without a voice
 * @param {AbortSignal} signal
 */
export function voiceCheck(language, listener, signal) {
  const { root, part } = markup();
  part("voiceless").textContent = noVoice(language, listener);
  part("test").onclick = () => sayLanguage(language);

  function draw() {
    part("voiceless").hidden = canSpeak(language);
    part("test").hidden = !canSpeak(language);
  }

  watchVoices(draw, signal);
  return root;
}

/**
 * @param {string} language
 * @param {"player" | "teacher"} listener
 */
export function noVoice(language, listener) {
  return t(`listening.noVoice.${listener}`, { language: languageName(language) });
}
