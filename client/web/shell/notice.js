import { explainError, t } from "./i18n.js";
import { template } from "./template.js";

const LOOK_EVERY_MS = 1000;
const RELOAD_AT_MOST_EVERY_MS = 60_000;

const markup = template(`
  <main class="notice">
    <div class="spinner" data-part="spinner"></div>
    <div class="tile notice-mark" data-part="mark" aria-hidden="true">!</div>
    <div class="stack" role="alert">
      <h1 data-part="title"></h1>
      <p class="muted" data-part="text"></p>
    </div>
    <div class="row">
      <button type="button" class="primary" data-part="action"></button>
      <a class="button" href="./" data-t="shell.home"></a>
    </div>
  </main>`);

/**
 * A whole screen that says what happened and what to do.
 * @param {object} wording
 * @param {string} wording.title
 * @param {string} [wording.text]
 * @param {boolean} [wording.waiting] whether the screen will move on by itself
 * @param {{ label: string, run: () => void }} [wording.action]
 */
export function notice({ title, text = "", waiting = false, action }) {
  const { root, part } = markup();
  part("title").textContent = title;
  part("text").textContent = text;
  part(waiting ? "mark" : "spinner").remove();
  if (action) {
    part("action").textContent = action.label;
    part("action").onclick = action.run;
  } else {
    part("action").remove();
  }
  return root;
}

/**
 * For a file or request that did not arrive.
 * @param {unknown} error
 */
export function failureNotice(error) {
  console.error(error);
  const hasCode = typeof Object(error).code === "string";
  const screen = notice({
    title: t("shell.failed"),
    text: explainError(hasCode ? error : { code: "unreachable" }),
    action: { label: t("shell.retry"), run: () => location.reload() },
  });
  if (Object(error).file) reloadOnceThere(Object(error).file, screen);
  return screen;
}

/**
 * Only a reload makes a browser ask again for what a module imports.
 * @param {string} file
 * @param {HTMLElement} screen
 */
function reloadOnceThere(file, screen) {
  if (Date.now() < history.state?.reloadedAt + RELOAD_AT_MOST_EVERY_MS) return;
  setTimeout(async () => {
    const response = await fetch(file, { method: "HEAD" }).catch(() => null);
    if (!screen.isConnected) return;
    // After an upgrade the file may be gone for good, and a reload is the cure for that too.
    if (!response || response.status >= 500) return reloadOnceThere(file, screen);
    history.replaceState({ reloadedAt: Date.now() }, "");
    location.reload();
  }, LOOK_EVERY_MS);
}

/**
 * A screen, or the notice that it could not be built, so that nobody is left with a spinner.
 * @param {() => Node | Promise<Node>} build
 */
export async function orFailureNotice(build) {
  try {
    return await build();
  } catch (error) {
    return failureNotice(error);
  }
}
