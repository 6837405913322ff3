// One assignment as its pupil sees it: what it is, how far they are, and the way in.

import { ignoreEarlyPresses } from "../shell/click-guards.js";
import { t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";
import { attemptState, dueLine, isOverdue, termsLine } from "./labels.js";
import { isShared } from "./who.js";

/** @import { Attempt, Homework } from "./types.js" */

const markup = template(`
  <div>
    <main class="page homework">
      <div class="card stack">
        <p class="muted" data-t="homework.title"></p>
        <h1><bdi data-part="name"></bdi></h1>
        <p class="muted" data-part="terms"></p>
        <p><b data-part="due"></b></p>
        <p data-part="overdue" data-t="homework.overdue"></p>
        <h2 data-part="hello"></h2>
        <ol class="homework-attempts" data-part="attempts"></ol>
        <p class="problem" role="alert" data-part="problem"></p>
        <button type="button" class="big" data-part="go"></button>
        <p class="muted" data-part="note"></p>
      </div>
      <div class="row" data-part="ways">
        <a class="button" data-part="today" data-t="shell.myProgress"></a>
        <button type="button" class="quiet" data-part="other" data-t="learners.else"></button>
        <a class="button quiet" data-part="move" href="./?page=me" data-t="learners.move"></a>
      </div>
    </main>
  </div>`);
const attemptMarkup = template(`
  <li>
    <b data-part="state"></b>
    <span class="muted" data-part="result"></span>
    <span class="homework-road"><span data-part="fill"></span></span>
  </li>`);

/**
 * @param {Homework} homework
 * @param {{ go: () => Promise<unknown>, other: () => void, problem: string, voice?: Node }} ways
 */
export function homeworkCard(homework, { go, other, problem, voice }) {
  const { root, part } = markup();
  const { you, closed } = homework;
  const open = you.attempts.find((own) => own.handed_in_at === null);
  const left = Math.max(0, homework.attempts - you.attempts.length - you.withdrawn);
  root.prepend(masthead());
  part("name").textContent = homework.name;
  part("terms").textContent = termsLine(homework);
  part("due").textContent = dueLine(homework);
  part("hello").textContent = t("learners.hello", { name: you.name });
  part("hello").hidden = part("ways").hidden = !you.name;
  part("attempts").append(...you.attempts.map((own) => attemptRow(own, homework)));
  part("attempts").hidden = you.attempts.length === 0;
  part("problem").textContent = problem;

  const button = part("go", HTMLButtonElement);
  const again = you.done && !open;
  button.hidden = closed || !(open || left);
  button.textContent = t(`homework.${again ? "again" : open?.worked_at ? "goOn" : "start"}`);
  button.classList.toggle("primary", !again);
  part("overdue").hidden = button.hidden || !isOverdue(homework.due);
  if (voice && !button.hidden) button.before(voice);
  ignoreEarlyPresses(button);
  button.onclick = async () => {
    button.disabled = true;
    await go();
    button.disabled = false;
  };
  const notes = [
    !open && t(left ? "homework.left" : "homework.noneLeft", { count: left }),
    !button.hidden && t(again ? "homework.bestCounts" : "homework.mayStop"),
  ];
  part("note").textContent = closed ? "" : notes.filter(Boolean).join(" ");
  part("today").setAttribute("href", linkTo({ page: "today", after: homework.code }));
  part("other").onclick = other;
  part("move").hidden = isShared();
  return root;
}

/**
 * @param {Attempt} attempt
 * @param {Homework} homework
 */
function attemptRow(attempt, homework) {
  const { root, part } = attemptMarkup();
  const { right, asked, score } = attempt;
  root.classList.toggle("done", attempt.handed_in_at !== null);
  part("state").textContent = attemptState(attempt, homework);
  part("result").textContent = asked ? t("homework.result", { right, asked, score }) : "";
  part("fill").style.inlineSize = `${(100 * attempt.rounds) / homework.rounds}%`;
  return root;
}
