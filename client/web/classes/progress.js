// The way from a class's page to its term.

import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";

const markup = template(`
  <section class="card stack reports-controls">
    <div class="row spread">
      <h2 data-t="classes.progress"></h2>
      <a class="button" data-part="open" data-t="classes.progress.open"></a>
    </div>
    <p class="muted" data-t="classes.progress.about"></p>
  </section>`);

/** @param {string} id the class's */
export function progressSection(id) {
  const { root, part } = markup();
  part("open").setAttribute("href", linkTo({ page: "term", id }));
  return root;
}
