// A lesson on paper: the teacher picks the exercises, sees the pages, and prints.

import { api } from "../shell/api.js";
import {
  explainError,
  languageName,
  languageOptions,
  loadStrings,
  locale,
  t,
} from "../shell/i18n.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { notice } from "../shell/notice.js";
import { navigate } from "../shell/router.js";
import { recall } from "../shell/storage.js";
import { template } from "../shell/template.js";
import { LESSON } from "./open.js";
import { EXERCISES, pages } from "./pages.js";

/** @import { Worksheet } from "./pages.js" */
/** @typedef {{ settings: Record<string, any>, languages: string[] }} Lesson */

const REFUSALS = { nothing_to_play: "nothing", unplayable: "nothing" };

// The margins are linked here, so that they leave with the page: certificates have none.
const markup = template(`
  <div>
    <link rel="stylesheet" href="worksheet/margins.css">
    <main class="page worksheet">
      <header class="row spread">
        <h1 data-t="worksheet.title"></h1>
        <button type="button" data-part="back" data-t="worksheet.back"></button>
      </header>
      <form class="card stack" data-part="form">
        <div class="fields">
          <label class="field">
            <span data-t="worksheet.heading"></span>
            <input data-part="title" maxlength="80" dir="auto" autocomplete="off">
          </label>
          <label class="field" data-part="languageField">
            <span data-t="worksheet.language"></span><select data-part="language"></select>
          </label>
        </div>
        <fieldset>
          <legend data-t="worksheet.exercises"></legend>
          <div class="worksheet-choices" data-part="exercises"></div>
        </fieldset>
        <div class="worksheet-choices" data-part="extras"></div>
        <p class="problem" role="alert" data-part="problem"></p>
        <div class="row">
          <button class="primary big" data-part="print" data-t="worksheet.print"></button>
          <button type="button" data-part="again" data-icon="again" data-t="worksheet.again"></button>
        </div>
      </form>
      <div class="worksheet-pages" data-part="pages"></div>
    </main>
  </div>`);
const boxMarkup = template(`
  <label class="check"><input type="checkbox" data-part="box"><span data-part="label"></span></label>`);

export async function page() {
  const lesson = recall(LESSON, /** @type {Lesson | null} */ (null));
  if (!lesson) {
    const action = {
      label: t("worksheet.choose"),
      run: () => navigate({ page: "new", kind: "class" }),
    };
    return notice({ title: t("worksheet.absent"), text: t("worksheet.absent.why"), action });
  }
  const { settings, languages } = lesson;
  await loadStrings("modes/gap"); // for its cues
  const { root, part } = markup();
  root.prepend(masthead(deskLink()));
  const title = part("title", HTMLInputElement);
  const language = part("language", HTMLSelectElement);
  language.append(...languageOptions(languages));
  language.value = likeliest(languages);
  part("languageField").hidden = languages.length < 2;
  const wanted = firstWanted(settings);
  const exercises = EXERCISES.map((name) => box(part("exercises"), name, wanted.includes(name)));
  const translations = box(part("extras"), "translations", true);
  const withKey = box(part("extras"), "withKey", true);
  /** @type {Worksheet | null} */
  let sheet = null;
  let latest = 0;

  function draw() {
    part("print", HTMLButtonElement).disabled = !sheet;
    if (!sheet) return part("pages").replaceChildren();
    title.placeholder = sheet.title || languageName(sheet.language);
    const look = { translations: translations.checked, withKey: withKey.checked };
    part("pages").replaceChildren(...pages(sheet, title.value || title.placeholder, look));
  }

  async function deal() {
    const turn = ++latest;
    for (const own of exercises) {
      own.disabled = own.name === "plural" && (settings.language || language.value) !== "de";
      own.closest("label")?.toggleAttribute("hidden", own.disabled);
    }
    const activities = exercises
      .filter((own) => own.checked && !own.disabled)
      .map(({ name }) => name);
    const body = { hint: locale, language: language.value, ...settings, mode: "mixed", activities };
    let problem = activities.length ? "" : t("worksheet.none");
    const found = problem
      ? null
      : await api("api/worksheets", { body }).catch((error) => {
          const known = Object(REFUSALS)[error.code];
          problem = known ? t(`worksheet.${known}`) : explainError(error);
          return null;
        });
    if (turn !== latest) return;
    sheet = found;
    part("problem").textContent = problem;
    draw();
  }

  part("exercises").onchange = language.onchange = part("again").onclick = deal;
  part("extras").onchange = title.oninput = draw;
  part("form").onsubmit = async (event) => {
    event.preventDefault();
    await document.fonts.ready;
    print();
  };
  part("back").hidden = history.length < 2;
  part("back").onclick = () => history.back();
  await deal();
  return root;
}

/**
 * The bundled word lists have nothing to do with the library's sentences, but for a topic.
 * @param {Record<string, any>} settings
 */
function firstWanted({ mode, activities, items, deck, topics, picked }) {
  if (["gap", "vocabulary", "plural"].includes(mode)) return [mode];
  const hasWords = items || deck || (topics?.length && !picked?.length);
  const offered = [...(hasWords ? ["vocabulary"] : []), "gap", "sentence"];
  const mixed = offered.filter((name) => activities?.includes(name));
  return mixed.length ? mixed : offered;
}

/** @param {string[]} languages */
function likeliest(languages) {
  const learnt = languages.find((code) => code === recall("learning", ""));
  return learnt ?? languages.find((code) => code !== locale) ?? languages[0] ?? "";
}

/**
 * @param {HTMLElement} holder
 * @param {string} name
 * @param {boolean} checked
 */
function box(holder, name, checked) {
  const { root, part } = boxMarkup();
  part("label").textContent = t(`worksheet.${name}`);
  holder.append(root);
  return Object.assign(part("box", HTMLInputElement), { name, checked });
}
