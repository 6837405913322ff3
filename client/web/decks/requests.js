// Calls that give the server work to do, shown as progress until they answer.

import { api } from "../shell/api.js";
import { openDialog } from "../shell/dialogs.js";
import { explainError, languageName, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";

/** @import { Source } from "./types.js" */

const MAX_FILE_BYTES = 10_000_000; // the server's limit, checked here to spare the upload
const POLL_MS = 500;
/** Refusals that only decks meet, or that mean something more particular here. */
const OWN_WORDING = `
  bad_name column_count damaged deck_changed empty empty_rows failed languages_needed line_too_long
  links_only locked name_taken no_column not_text nothing_kept reserved_name same_language server_full timed_out
  too_large too_large_to_edit too_many_columns too_many_decks too_many_lines too_many_links
  too_many_rows too_slow unknown_language unknown_separator unread_format`
  .trim()
  .split(/\s+/);

const progressMarkup = template(`
  <div class="stack">
    <p role="status" data-part="stage" data-t="decks.stage.sending"></p>
    <progress class="decks-progress" data-part="bar" data-t-label="decks.progress"></progress>
  </div>`);

/**
 * @param {string} method
 * @param {string} path
 * @param {Source} source
 * @param {Record<string, string>} [fields]
 */
export async function upload(
  method,
  path,
  { content, file, choices = {}, checks = [] },
  fields = {},
) {
  if (content.size > MAX_FILE_BYTES) {
    throw new Error(t("decks.tooLarge", { megabytes: MAX_FILE_BYTES / 1e6 }));
  }
  const query = new URLSearchParams({ file, ...fields });
  for (const [name, value] of Object.entries(choices)) {
    if (value !== undefined) query.set(name, String(value));
  }
  const ahead = new Blob(checks.length ? [JSON.stringify(checks)] : []);
  if (ahead.size) query.set("checks_bytes", String(ahead.size));
  const body = new Blob([ahead, content]);
  return withProgress(() => api(`${path}?${query}`, { method, body }));
}

/**
 * @template Answer
 * @param {() => Promise<Answer>} work
 */
export async function withProgress(work) {
  const { root, part } = progressMarkup();
  const bar = part("bar", HTMLProgressElement);
  const dialog = openDialog(t("decks.working"), root);

  async function poll() {
    const step = await api("api/decks/progress").catch(() => null);
    if (!dialog.open) return;
    setTimeout(poll, POLL_MS);
    if (!step) return;
    part("stage").textContent = t(`decks.stage.${step.stage}`);
    if (step.total > 1) bar.value = step.done / step.total;
    else bar.removeAttribute("value");
  }

  setTimeout(poll, POLL_MS);
  try {
    return await work();
  } finally {
    dialog.close();
  }
}

/** @param {unknown} error */
export function problemText(error) {
  const { code, body } = Object(error);
  if (!OWN_WORDING.includes(code)) return explainError(error);
  const values = body?.values ?? {};
  const isUnpacked = values.unit === "MB unpacked";
  return t(`decks.refused.${isUnpacked ? "too_large.unpacked" : code}`, {
    ...values,
    language: values.language ? languageName(values.language) : "",
  });
}

/**
 * An event handler that runs one at a time, and shows what went wrong.
 * @param {HTMLElement} problem
 * @param {() => Promise<unknown>} action
 */
export function guardedListener(problem, action) {
  let running = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (running) return;
    running = true;
    problem.textContent = "";
    try {
      await action();
    } catch (error) {
      problem.textContent = problemText(error);
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      running = false;
    }
  };
}
