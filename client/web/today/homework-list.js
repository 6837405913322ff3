// A learner's homework, the most pressing first. What is done is folded away.

import { dueLine } from "../homework/labels.js";
import { updateSavedRoom } from "../room/saved-rooms.js";
import { t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";

/** @import { Learner } from "../learners/device.js" */
/** @import { Task } from "./types.js" */

const markup = template(`
  <section class="card stack">
    <h2 data-t="homework.title"></h2>
    <p class="muted" data-part="none" data-t="today.allHandedIn"></p>
    <div class="today-tasks" data-part="open"></div>
    <details data-part="folded">
      <summary data-part="summary"></summary>
      <div class="today-tasks" data-part="done"></div>
    </details>
  </section>`);
const taskMarkup = template(`
  <a class="button today-task">
    <bdi data-part="name"></bdi>
    <span class="today-state" data-part="state"></span>
    <small class="muted" data-part="note"></small>
  </a>`);

/**
 * @param {Learner} learner
 * @param {Task[]} tasks
 */
export function homeworkList(learner, tasks) {
  const { root, part } = markup();
  const open = tasks.filter(({ state }) => state !== "done");
  const done = tasks.filter(({ state }) => state === "done");
  root.hidden = tasks.length === 0;
  part("none").hidden = open.length > 0;
  part("open").hidden = open.length === 0;
  part("folded").hidden = done.length === 0;
  part("summary").textContent = t("today.handedIn", { count: done.length });
  part("open").append(...open.map((own) => taskLink(learner, own)));
  part("done").append(...done.map((own) => taskLink(learner, own)));
  return root;
}

/**
 * @param {Learner} learner
 * @param {Task} task
 */
function taskLink({ key }, task) {
  const { root, part } = taskMarkup();
  const { code, state, played, rounds } = task;
  const soFar = played > 0 && t("homework.soFar", { played, rounds });
  const handedIn = t(task.late ? "homework.late" : "homework.handedIn");
  root.setAttribute("href", linkTo({ homework: code }));
  root.dataset.state = state;
  root.onclick = () => updateSavedRoom(code, { learner: key });
  part("name").textContent = task.name;
  part("state").textContent = t(`today.state.${state}`);
  part("note").textContent =
    state === "done" ? handedIn : [dueLine(task), soFar].filter(Boolean).join(" · ");
  return root;
}
