// The page of a "beat my run" link.

import { avatar } from "../race/players.js";
import { enterAsHost } from "../room/create.js";
import { updateSavedRoom } from "../room/saved-rooms.js";
import { api } from "../shell/api.js";
import { loadStyle } from "../shell/features.js";
import { explainError, languageName, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { notice } from "../shell/notice.js";
import { template } from "../shell/template.js";

/**
 * @typedef {object} Dare
 * @property {string} id
 * @property {string} name
 * @property {string | null} character
 * @property {string} mode
 * @property {string} language
 * @property {number} rounds
 * @property {number} solved
 * @property {number} expires_at
 * @property {{ name: string, won: number, lost: number } | null} against if it was sent back
 */

const markup = template(`
  <div>
    <main class="page ghosts-dare">
      <div class="card stack" data-part="card">
        <h1 data-part="title"></h1>
        <p class="ghosts-score" data-part="score"></p>
        <p class="muted" data-part="terms"></p>
        <p data-t="ghosts.dare.about"></p>
        <p class="problem" role="alert" data-part="problem"></p>
        <button type="button" class="primary big" data-part="go" data-t="ghosts.dare.go"></button>
      </div>
    </main>
  </div>`);

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const path = `api/dares/${encodeURIComponent(params.get("run") || "-")}`;
  /** @type {Dare} */
  let dare;
  try {
    [dare] = await Promise.all([api(path, { token: null, signal }), loadStyle("race/style.css")]);
  } catch (error) {
    if (Object(error).code !== "not_found") throw error;
    return notice({ title: t("ghosts.dare.gone"), text: t("ghosts.dare.gone.why") });
  }

  const { root, part } = markup();
  const { id, name, against, solved, rounds } = dare;
  root.prepend(masthead());
  part("card").prepend(avatar(dare));
  part("title").textContent = t(against ? "ghosts.dare.reply" : "ghosts.dare.title", { name });
  part("score").hidden = !against;
  if (against) {
    const { won, lost, name: first } = against;
    part("score").textContent = t("ghosts.dare.score", { name, won, lost, first });
  }
  part("terms").textContent = [
    t(`mode.${dare.mode}`),
    languageName(dare.language),
    t("ghosts.dare.solved", { solved, rounds }),
  ].join(" · ");

  const go = part("go", HTMLButtonElement);
  go.onclick = async () => {
    go.disabled = true;
    try {
      const ticket = await api(`${path}/rooms`, { method: "POST", token: null, signal });
      updateSavedRoom(ticket.code, { dare: id });
      enterAsHost(ticket);
    } catch (error) {
      part("problem").textContent = explainError(error);
      go.disabled = false;
    }
  };
  return root;
}
