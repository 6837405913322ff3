import { sayLanguage, voicesFor, watchVoices } from "./speech.js";
import { remember } from "./storage.js";
import { template } from "./template.js";

const markup = template(`
  <label class="field">
    <span data-t="shell.voice"></span>
    <select data-part="voices"></select>
  </label>`);

/**
 * Picks the voice that reads a language aloud. It is hidden while there is nothing to choose.
 * @param {string} language
 * @param {AbortSignal} signal
 */
export function voiceChooser(language, signal) {
  const { root, part } = markup();
  const select = part("voices", HTMLSelectElement);

  function list() {
    const voices = voicesFor(language);
    select.replaceChildren(...voices.map(({ name, voiceURI }) => new Option(name, voiceURI)));
    root.hidden = voices.length < 2;
  }

  select.onchange = () => {
    remember(`voice.${language}`, select.value);
    sayLanguage(language);
  };
  watchVoices(list, signal);
  return root;
}
