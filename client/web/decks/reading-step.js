// The step between a lesson and its deck: how it is read, and how it will then play.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { guardedListener, problemText, upload } from "./requests.js";
import { redrawKeepingFocus, shapeFields } from "./shape-fields.js";

/** @import { Choices, Preview, Shape, Source } from "./types.js" */

const markup = template(`
  <div class="decks-step decks-wide">
    <form class="card stack decks-wide" data-part="form">
      <h2 data-part="title"></h2>
      <p data-part="help" data-t="decks.columns.help"></p>
      <div data-part="fields"></div>
      <p class="problem" role="alert" data-part="problem"></p>
      <div class="row" data-part="onward">
        <button class="primary big" data-icon="eye" data-t="decks.preview"></button>
      </div>
    </form>
  </div>`);

/**
 * Throws if the lesson cannot be read whatever its teacher chooses.
 * @param {Source} source
 * @param {(source: Source, preview: Preview) => Node[]} cardsFor
 */
export async function readingStep(source, cardsFor) {
  const { root, part } = markup();
  const problem = part("problem");
  let latest = 0;
  /** @type {() => Choices} */
  let chosen = () => ({});

  /** So that nothing is saved in another way than the fields show. */
  function withdrawPreview() {
    while (part("form").nextSibling) part("form").nextSibling?.remove();
  }

  /** @param {Choices} [choices] */
  async function read(choices = source.choices) {
    const turn = ++latest;
    withdrawPreview();
    const asRead = { ...source, choices };
    try {
      const preview = await upload("POST", "api/decks/preview", asRead);
      if (turn !== latest) return;
      draw(preview.shape, false);
      root.append(...cardsFor(asRead, preview));
    } catch (error) {
      if (turn !== latest) return;
      part("onward").hidden = false;
      const { shape, code } = Object(error).body ?? {};
      if (!shape) throw error;
      draw(shape, true);
      if (code !== "languages_needed") problem.textContent = problemText(error);
    }
  }

  /**
   * @param {Shape | null} shape
   * @param {boolean} asking
   */
  function draw(shape, asking) {
    part("form").hidden = !shape;
    if (!shape) return;
    part("title").textContent = t(asking ? "decks.columns.title" : "decks.columns.read");
    part("help").hidden = part("onward").hidden = !asking;
    const fields = shapeFields(shape, changed, { cutting: !source.draft });
    chosen = fields.read;
    redrawKeepingFocus(part("fields"), fields.element);
  }

  /**
   * @param {Choices} choices
   * @param {boolean} [isTick] of which more are likely to follow
   */
  function changed(choices, isTick) {
    const isAsking = !part("onward").hidden;
    if (choices.languages && (isAsking || isTick || choices.languages.includes(""))) {
      part("onward").hidden = false;
      withdrawPreview();
      return;
    }
    problem.textContent = "";
    read(choices).catch((error) => {
      problem.textContent = problemText(error);
    });
  }

  part("form").onsubmit = guardedListener(problem, () => read(chosen()));
  await read();
  return root;
}
