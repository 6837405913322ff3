// A class's list on the teacher's console, to free a name without leaving the lesson.

import { api } from "../shell/api.js";
import { explainError, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Pupil, Stored } from "./types.js" */

const markup = template(`
  <div class="stack">
    <p class="muted">
      <b data-t="classes.reset"></b>: <span data-t="classes.reset.why"></span><br>
      <b data-t="classes.wrong"></b>: <span data-t="classes.wrong.why"></span>
    </p>
    <p role="status" data-part="status" tabindex="-1"></p>
    <ul class="classes-in-lesson" data-part="rows"></ul>
  </div>`);
const rowMarkup = template(`
  <li class="row">
    <bdi data-part="name" translate="no"></bdi>
    <span class="muted" data-part="free" data-t="classes.free"></span>
    <button type="button" data-part="reset" data-t="classes.reset"></button>
    <button type="button" class="quiet" data-part="wrong" data-t="classes.wrong"></button>
  </li>`);

/** @param {string} classId */
export function listInLesson(classId) {
  const { root, part } = markup();
  const path = `api/classes/${classId}`;

  async function draw() {
    /** @type {Stored} */
    const { pupils } = await api(path);
    part("rows").replaceChildren(...pupils.map(row));
  }

  /** @param {Pupil} pupil */
  function row({ id, name, signed_in }) {
    const own = rowMarkup();
    own.part("name").textContent = name;
    own.part("free").hidden = signed_in;

    /** @param {boolean} keep_results */
    async function reset(keep_results) {
      await api(`${path}/reset`, { body: { pupil: id, keep_results } });
      await draw();
      part("status").textContent = t("classes.reset.done", { name });
      part("status").focus({ preventScroll: true });
    }
    for (const button of ["reset", "wrong"]) {
      own.part(button).hidden = !signed_in;
      own.part(button).setAttribute("aria-label", `${t(`classes.${button}`)}: ${name}`);
      own.part(button).onclick = () => reset(button === "reset").catch(explain);
    }
    return own.root;
  }

  /** @param {unknown} error */
  function explain(error) {
    const isOthers = Object(error).code === "not_found"; // a colleague is hosting
    part("status").textContent = isOthers ? t("classes.notYours") : explainError(error);
  }

  draw().catch(explain);
  return root;
}
