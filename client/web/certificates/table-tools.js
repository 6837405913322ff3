// The buttons that the page of a class, a group or an event has for its table.

import { toast } from "../shell/announce.js";
import { download } from "../shell/api.js";
import { explainError, loadStrings, teachersLocale } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { recall, remember } from "../shell/storage.js";
import { template } from "../shell/template.js";

const markup = template(`
  <div class="row">
    <a class="button" data-part="certificates" data-icon="flag" data-t="certificates.title"></a>
    <button type="button" data-part="xlsx" data-icon="download" data-t="certificates.xlsx"></button>
    <button type="button" data-part="csv" data-icon="download" data-t="certificates.csv"></button>
  </div>`);

/** @param {{ id: string, name: string, token?: string }} table The teacher key unless given. */
export async function tableTools({ id, name, token }) {
  await loadStrings("certificates");
  const { root, part } = markup();
  part("certificates", HTMLAnchorElement).href = linkTo({ page: "certificates", table: id });
  // Not in the address, which a browser may print on every certificate.
  if (token) remember("lastTable", { id, token });
  for (const extension of ["xlsx", "csv"]) {
    const button = part(extension, HTMLButtonElement);
    const source = `${tablePath(id)}/standings.${extension}?language=${teachersLocale}`;
    button.onclick = async () => {
      button.disabled = true;
      await download(source, `${name}.${extension}`, { token }).catch((error) =>
        toast(explainError(error), "bad"),
      );
      button.disabled = false;
    };
  }
  return root;
}

/** @param {string} id */
export function tablePath(id) {
  return `api/tables/${encodeURIComponent(id)}`;
}

/** @param {string} id */
export function tokenForTable(id) {
  const last = recall("lastTable", { id: "", token: "" });
  return last.id === id ? last.token : undefined;
}
