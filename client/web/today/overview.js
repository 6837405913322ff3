// The page itself, once it is known whose it is.

import { ignoreEarlyPresses } from "../shell/click-guards.js";
import { languageOptions, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { template } from "../shell/template.js";
import { homeworkList } from "./homework-list.js";
import { mastery } from "./mastery.js";
import { streak } from "./streak.js";

/** @import { Learner } from "../learners/device.js" */
/** @import { Today } from "./types.js" */

const FIRST_LANGUAGES = ["en", "de", "es", "fr"]; // whose library has levels

const markup = template(`
  <div>
    <main class="page today">
      <div class="row spread">
        <h1 data-part="title"></h1>
        <label class="row" data-part="learning">
          <span data-t="today.language"></span><select class="compact" data-part="language"></select>
        </label>
      </div>
      <section class="card stack today-practice" data-part="practice">
        <h2 data-part="done" data-icon="check" data-t="today.done"></h2>
        <button type="button" class="primary big" data-part="go" data-icon="play"
          data-t="today.practise"></button>
        <p data-part="holds"></p>
        <p class="problem" role="alert" data-part="problem"></p>
        <a class="button" href="./" data-part="free" data-t="today.free"></a>
      </section>
      <div class="row" data-part="ways">
        <button type="button" class="quiet" data-part="other" data-t="learners.else"></button>
        <a class="button quiet" href="./?page=me" data-t="shell.myData"></a>
      </div>
    </main>
  </div>`);

/**
 * @param {Learner} learner
 * @param {Today} today
 * @param {object} ways
 * @param {string} ways.problem
 * @param {() => Promise<unknown>} ways.practise
 * @param {(language: string) => unknown} ways.switchTo
 * @param {() => void} ways.someoneElse
 */
export function overview(learner, today, { problem, practise, switchTo, someoneElse }) {
  const { root, part } = markup();
  const hasWork = today.due + today.new > 0;
  root.prepend(masthead());
  part("title").textContent = learner.name ? t("learners.hello", learner) : t("shell.myProgress");
  part("holds").textContent = hasWork ? contents(today) : t("today.tomorrow");
  part("problem").textContent = problem;
  part("done").hidden = part("free").hidden = hasWork;
  part("practice").prepend(streak(today));
  part("ways").before(homeworkList(learner, today.homework), mastery(today));
  part("other").onclick = someoneElse;

  const go = part("go", HTMLButtonElement);
  go.hidden = !hasWork;
  ignoreEarlyPresses(go);
  go.onclick = () => {
    go.disabled = true;
    practise();
  };

  const language = part("language", HTMLSelectElement);
  const offered = today.languages.length ? today.languages : FIRST_LANGUAGES;
  language.append(...languageOptions([...new Set([today.language, ...offered])]));
  language.value = today.language;
  part("learning").hidden = language.length < 2;
  language.onchange = () => switchTo(language.value);
  return root;
}

/** @param {Today} today */
function contents({ due, new: fresh, waiting }) {
  return [
    due && t("today.due", { count: due }),
    fresh && t("today.new", { count: fresh }),
    waiting && t("today.waiting", { count: waiting }),
  ]
    .filter(Boolean)
    .join(" · ");
}
