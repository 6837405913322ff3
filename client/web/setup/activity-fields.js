// Which game is played: one activity, or a mix of those that the lesson can feed.

import { loadMode, MODE_NAMES } from "../modes/registry.js";
import { locale, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

const choiceMarkup = template(`
  <fieldset>
    <legend data-t="setup.mode"></legend>
    <div class="setup-modes" data-part="modes"></div>
  </fieldset>`);
const modeMarkup = template(`
  <label class="setup-mode">
    <input type="radio" name="mode" data-part="radio">
    <b data-part="name"></b>
    <small data-part="pitch"></small>
  </label>`);
const mixMarkup = template(`
  <div class="stack setup-mix">
    <p class="setup-feeds" role="status" data-part="feeds"></p>
    <fieldset data-part="mix">
      <legend data-t="setup.activities"></legend>
      <div class="setup-activities" data-part="boxes"></div>
    </fieldset>
  </div>`);
const boxMarkup = template(`
  <label class="check"><input type="checkbox" data-part="box"><span data-part="name"></span></label>`);
const settingsMarkup = template(`
  <div class="setup-settings">
    <div data-part="alone"></div>
    <details data-part="folded">
      <summary data-t="setup.activities.settings"></summary>
      <div class="stack" data-part="each"></div>
    </details>
  </div>`);
const titledMarkup = template(`
  <fieldset class="setup-own"><legend data-part="name"></legend></fieldset>`);

/**
 * @param {Record<string, string[] | null>} modeLanguages nothing for a mode that plays any
 * @param {URLSearchParams} params may name the `mode` and the `activities` to start with
 * @param {() => void} changed
 */
export async function activityFields(modeLanguages, params, changed) {
  const modes = await Promise.all(MODE_NAMES.map(loadMode));
  const [choice, mix, settings] = [choiceMarkup(), mixMarkup(), settingsMarkup()];
  const radios = [...MODE_NAMES, "mixed"].map((name) => offer(name, choice.part("modes")));
  const wanted = params.get("activities")?.split(",").filter(Boolean) ?? [];
  const activities = MODE_NAMES.map((name, place) => {
    const { root, part } = boxMarkup();
    const box = part("box", HTMLInputElement);
    part("name").textContent = t(`mode.${name}`);
    mix.part("boxes").append(root);
    const isWanted = !wanted.length || wanted.includes(name);
    const activity = { name, label: root, box, isWanted, fields: modes[place].settings() };
    box.onchange = () => {
      activity.isWanted = box.checked;
      draw();
    };
    return activity;
  });
  let language = "";
  /** @type {string[] | null} The activities that the lesson has something for, once known. */
  let feeds = null;
  let isPicked = false; // by hand
  let followsLesson = !params.get("mode");
  let drawn = "";

  const mode = () => radios.find((radio) => radio.checked)?.value ?? MODE_NAMES[0];
  const offered = () =>
    activities.filter(({ name }) => modeLanguages[name]?.includes(language) ?? true);
  // With one that the lesson cannot feed, since its own settings may be the reason.
  const inUse = () =>
    mode() === "mixed"
      ? offered().filter(({ box, isWanted }) => box.checked || isWanted)
      : activities.filter(({ name }) => name === mode());

  /** @param {string | null} name */
  function select(name) {
    (radios.find((radio) => radio.value === name) ?? radios[0]).checked = true;
  }

  function draw() {
    const isMixed = mode() === "mixed";
    for (const radio of radios) radio.parentElement?.classList.toggle("chosen", radio.checked);
    const fed = offered().filter(({ name }) => !feeds?.length || feeds.includes(name));
    const isAnyWanted = fed.some((own) => own.isWanted);
    for (const own of activities) {
      own.label.hidden = !offered().includes(own);
      own.box.disabled = !fed.includes(own);
      own.box.checked = fed.includes(own) && (own.isWanted || !isAnyWanted);
    }
    mix.part("mix").hidden = settings.part("folded").hidden = !isMixed;
    // Putting the same fields back would take the focus from whoever is typing in them.
    const shown = [mode(), ...inUse().map(({ name }) => name)].join();
    if (shown === drawn) return;
    drawn = shown;
    settings.part("alone").replaceChildren(...(isMixed ? [] : [inUse()[0].fields.element]));
    settings.part("each").replaceChildren(...(isMixed ? inUse().map(titled) : []));
  }

  /**
   * Shows what a lesson can feed, and says whether that changed what is played.
   * @param {{ feeds: string[], suits: string } | null} found
   */
  function fitTo(found) {
    const before = JSON.stringify(read());
    feeds = found?.feeds ?? null;
    const names = MODE_NAMES.filter((name) => feeds?.includes(name)).map((name) =>
      t(`mode.${name}`),
    );
    const list = new Intl.ListFormat(locale).format(names);
    const isNews = names.length > 0 && !mix.part("feeds").textContent;
    mix.part("feeds").textContent = names.length ? t("setup.feeds", { list }) : "";
    if (isNews && document.activeElement instanceof HTMLTextAreaElement) {
      mix.part("feeds").scrollIntoView({ block: "nearest" });
    }
    if (followsLesson && found?.feeds.length) select(found.suits);
    changed();
    return JSON.stringify(read()) !== before;
  }

  function read() {
    const own = Object.assign({}, ...inUse().map(({ fields }) => fields.read()));
    const ticked = inUse().filter(({ box }) => box.checked);
    const mixed = mode() === "mixed" ? { activities: ticked.map(({ name }) => name) } : {};
    return { ...own, ...mixed, mode: mode() };
  }

  choice.root.onclick = ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    isPicked = true;
    followsLesson = false;
  };
  choice.root.onchange = changed;
  settings.root.onchange = ({ target }) => {
    for (const { fields } of activities) copySetting(target, fields.element);
  };
  const unfold = () => settings.part("folded").setAttribute("open", "");
  settings.root.addEventListener("invalid", unfold, true);
  select(params.get("mode"));

  return {
    choice: choice.root,
    mix: mix.root,
    settings: settings.root,
    mode,
    read,
    fitTo,
    /** @param {string} code of the language that is played */
    draw(code) {
      language = code;
      draw();
    },
    /** The first game gives way to the one that suits a new lesson, unless it was picked. */
    expectLesson() {
      followsLesson ||= !isPicked && mode() === MODE_NAMES[0];
    },
    params() {
      const ticked = activities.filter((own) => own.isWanted).map(({ name }) => name);
      return { mode: mode(), activities: ticked.length < activities.length ? ticked.join() : "" };
    },
  };
}

/**
 * @param {string} name
 * @param {HTMLElement} container
 */
function offer(name, container) {
  const { root, part } = modeMarkup();
  const radio = part("radio", HTMLInputElement);
  radio.value = name;
  part("name").textContent = t(`mode.${name}`);
  part("pitch").textContent = t(`mode.${name}.pitch`);
  container.append(root);
  return radio;
}

/** @param {{ name: string, fields: { element: HTMLElement } }} activity one among others */
function titled({ name, fields }) {
  const { root, part } = titledMarkup();
  part("name").textContent = t(`mode.${name}`);
  root.hidden = !fields.element.querySelector("input, select");
  root.append(fields.element);
  return root;
}

/**
 * A room has one of each setting, so the controls that share a `name` are kept alike.
 * @param {EventTarget | null} from
 * @param {HTMLElement} fields
 */
function copySetting(from, fields) {
  const source = /** @type {HTMLInputElement} */ (from);
  const twin = source.name && fields.querySelector(`[name="${source.name}"]`);
  if (!twin || twin === source) return;
  Object.assign(twin, { value: source.value, checked: source.checked });
  twin.dispatchEvent(new Event("change"));
}
