// Pages are told apart by the query alone, so every relative URL also works under a path prefix.

import { loadStrings } from "./i18n.js";
import { failureNotice } from "./notice.js";

/**
 * @typedef {object} Page
 * @property {(params: URLSearchParams, signal: AbortSignal) => Node | Promise<Node>} page
 *   Builds the page. The signal aborts when the visitor leaves it.
 */

/** @type {(params: URLSearchParams) => Promise<Page>} */
let findPage;
let visit = new AbortController();

/** @param {typeof findPage} finder */
export function startRouter(finder) {
  findPage = finder;
  addEventListener("popstate", showPage);
  showPage();
}

/**
 * Opens a page without loading the client again.
 * @param {Record<string, string>} params
 */
export function navigate(params) {
  history.pushState(null, "", linkTo(params));
  showPage();
}

/** @param {Record<string, string>} params */
export function linkTo(params) {
  const query = new URLSearchParams(params).toString();
  return query ? `./?${query}` : "./";
}

/** Builds the page that the address names, anew. */
export async function showPage() {
  visit.abort();
  visit = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const { signal } = visit;
  const params = new URLSearchParams(location.search);
  let content;
  try {
    const { page } = await findPage(params);
    content = await page(params, signal);
  } catch (error) {
    await loadStrings("shell");
    content = failureNotice(error);
  }
  if (signal.aborted) return;
  document.getElementById("page")?.replaceChildren(content);
  const subject = params.get("room") ?? document.querySelector("h1")?.textContent?.trim();
  document.title = subject ? `${subject} · Wordrace` : "Wordrace";
  scrollTo(0, 0);
}
