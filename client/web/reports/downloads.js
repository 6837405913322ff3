import { download } from "../shell/api.js";
import { teachersLocale } from "../shell/i18n.js";
import { guardedListener } from "./actions.js";

/**
 * Makes the parts "xlsx" and "csv" save a match's results, headed in the interface's language.
 * @param {(name: string) => HTMLElement} part
 * @param {string} path the match's
 * @param {string} name of the file, without its extension
 * @param {string} [token] the teacher key unless given
 */
export function offerDownloads(part, path, name, token) {
  for (const extension of ["xlsx", "csv"]) {
    const source = `${path}/results.${extension}?language=${teachersLocale}`;
    part(extension).onclick = guardedListener(() =>
      download(source, `${name}.${extension}`, { token }),
    );
  }
}
