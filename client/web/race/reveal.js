// The answer, what the mode has to add to it, and what went wrong most often.

import { loadMode } from "../modes/registry.js";
import { t } from "../shell/i18n.js";
import { canSpeak, speak, watchVoices } from "../shell/speech.js";
import { setPuzzleText, template } from "../shell/template.js";

/**
 * @import { Reveal, SentenceSolution } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const markup = template(`<section class="card stack race-reveal"></section>`);
const answerMarkup = template(`
  <div class="stack">
    <header class="row spread">
      <h2 class="race-caption" data-t="race.answer"></h2>
      <button type="button" data-part="listen" data-icon="sound" data-t="race.listen"></button>
    </header>
    <p class="race-answer" data-part="answer"></p>
    <div data-part="mode"></div>
    <div class="stack" data-part="mistakes">
      <h2 class="race-caption" data-t="race.mistakes"></h2>
      <ul class="race-mistakes"></ul>
    </div>
    <div class="stack" data-part="others">
      <h2 class="race-caption" data-t="race.otherOrders"></h2>
      <ul class="race-mistakes"></ul>
    </div>
    <p class="muted race-credit" data-part="credit">
      <span data-part="source"></span>
      <a data-part="licence" target="_blank" rel="license noreferrer" dir="ltr" translate="no"></a>
    </p>
  </div>`);
const ROW = `<span data-part="text"></span><span class="badge" data-part="count"></span>`;
const mistakeMarkup = template(`<li data-icon="close">${ROW}</li>`);
const otherOrderMarkup = template(`<li>${ROW}</li>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function revealCard(room, signal) {
  const { root } = markup();
  let drawing = new AbortController();

  async function draw() {
    const reveal = room.latest.reveal;
    if (!reveal) return;
    const mode = await loadMode(reveal.mode);
    if (signal.aborted) return;
    drawing.abort();
    drawing = new AbortController();

    const { root: content, part } = answerMarkup();
    setPuzzleText(part("answer"), reveal.answer, reveal.language);
    part("answer").hidden = mode.showsAnswer === true;
    const offerVoice = () => part("listen").toggleAttribute("hidden", !canSpeak(reveal.language));
    watchVoices(offerVoice, drawing.signal);
    part("listen").onclick = () => speak(reveal.answer, reveal.language);
    part("mode").append(mode.reveal(reveal, room, drawing.signal));
    // A lone learner's order is above already, beside the right one.
    const tried =
      room.rules.alone && reveal.mode === "sentence" ? { ...reveal, mistakes: [] } : reveal;
    listTried(part("mistakes"), tried, true);
    listTried(part("others"), tried, false);
    const { credit = "", licence } = /** @type {Partial<SentenceSolution>} */ (reveal.solution);
    part("credit").hidden = !credit;
    part("source").textContent = t("race.credit", { credit });
    if (licence) Object.assign(part("licence"), { textContent: licence.name, href: licence.url });
    else part("licence").remove();
    root.replaceChildren(content);
  }

  room.watch(["reveal"], draw, signal);
  signal.addEventListener("abort", () => drawing.abort());
  return root;
}

/**
 * An order that is merely unknown may well be right, so it gets no cross.
 * @param {HTMLElement} section
 * @param {Reveal} reveal
 * @param {boolean} wrong
 */
function listTried(section, { mistakes, language }, wrong) {
  const rows = mistakes
    .filter((tried) => tried.wrong === wrong)
    .map(({ written, count }) => {
      const { root, part } = wrong ? mistakeMarkup() : otherOrderMarkup();
      setPuzzleText(part("text"), written, language);
      part("count").textContent = t("race.times", { count });
      return root;
    });
  section.hidden = rows.length === 0;
  section.lastElementChild?.append(...rows);
}
