// The frame of every screen that asks who is playing.

import { explainError } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { template } from "../shell/template.js";

const markup = template(`
  <div>
    <main class="page learners-who">
      <div class="card stack">
        <h1 data-part="title" tabindex="-1"></h1>
        <p class="problem" role="alert" data-part="problem"></p>
        <p class="muted" data-part="text"></p>
        <div class="learners-names" data-part="names"></div>
        <div class="stack" data-part="actions"></div>
      </div>
      <div class="row" data-part="ways"></div>
    </main>
  </div>`);
const buttonMarkup = template(`<button type="button"><bdi data-part="label"></bdi></button>`);

/**
 * @typedef {{ label: string, run: () => unknown }} Choice
 *
 * @param {object} content
 * @param {string} content.title
 * @param {string} [content.text]
 * @param {string} [content.problem]
 * @param {Choice[]} [content.names] side by side
 * @param {Choice} [content.primary]
 * @param {Choice[]} [content.actions]
 * @param {Choice[]} [content.ways] other ways in, below the card
 * @param {Node} [content.extra]
 */
export function screen({ title, text = "", problem = "", primary, extra, ...choices }) {
  const { root, part } = markup();
  let busy = false;

  /**
   * @param {string} look
   * @param {Choice[]} [some]
   */
  function buttons(look, some = []) {
    return some.map(({ label, run }) => {
      const button = buttonMarkup();
      button.root.className = look;
      button.part("label").textContent = label;
      button.root.onclick = async () => {
        if (busy) return;
        busy = true;
        try {
          await run();
        } catch (error) {
          part("problem").textContent = explainError(error);
        }
        busy = false;
      };
      return button.root;
    });
  }

  root.prepend(masthead());
  part("title").textContent = title;
  part("text").textContent = text;
  part("problem").textContent = problem;
  part("names").append(...buttons("", choices.names));
  part("names").translate = false;
  if (extra) part("actions").append(extra);
  part("actions").append(...buttons("primary big", primary && [primary]));
  part("actions").append(...buttons("", choices.actions));
  part("ways").append(...buttons("quiet", choices.ways));
  requestAnimationFrame(() => part("title").focus());
  return root;
}
