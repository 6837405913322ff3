// What the organiser can do with one heat, or with the final.

import { api } from "../shell/api.js";
import { askForText, confirmAction, openDialog } from "../shell/dialogs.js";
import { t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";
import { showHostLink } from "./links.js";
import { acting, hostToken, openConsole } from "./requests.js";

/** @import { Organising, OwnHeat } from "./types.js" */

const markup = template(`
  <div class="row event-tools" role="group">
    <button type="button" class="primary" data-part="host" data-icon="play"
      data-t="events.host"></button>
    <a class="button" data-part="report" data-icon="eye" data-t="events.report"></a>
    <button type="button" aria-haspopup="dialog" data-part="link" data-icon="share"
      data-t="events.link"></button>
    <button type="button" class="square" aria-haspopup="dialog" data-part="more" data-icon="menu"
      data-t-label="events.more"></button>
  </div>`);
const menuMarkup = template(`
  <div class="stack">
    <button type="button" data-part="rename" data-t="events.rename"></button>
    <button type="button" data-part="again" data-icon="again" data-t="events.again"></button>
    <button type="button" data-part="void" data-icon="close" data-t="events.void"></button>
    <button type="button" data-part="restore" data-icon="check" data-t="events.restore"></button>
    <button type="button" class="danger" data-part="remove" data-icon="trash"
      data-t="events.remove"></button>
  </div>`);

/** @param {Organising} organising */
export function heatTools(organising) {
  const { root, part } = markup();

  /** @param {OwnHeat} heat */
  function draw(heat) {
    const path = `${organising.path}/heats/${heat.id}`;
    const [match] = heat.matches.slice(-1);
    const toPlay = heat.state === "waiting" || heat.state === "running";
    root.setAttribute("aria-label", nameOf(heat));
    part("host").hidden = !toPlay;
    part("report").hidden = toPlay || !match;
    part("link").hidden = heat.state === "voided";
    part("report", HTMLAnchorElement).href = linkTo({ page: "reports", match });
    part("host").onclick = acting(async () => openConsole(await hostToken(path)));
    part("link").onclick = acting(() => showHostLink(path, nameOf(heat)));
    part("more").onclick = () => showMenu(organising, path, heat);
  }

  return { root, draw };
}

/**
 * @param {Organising} organising
 * @param {string} path
 * @param {OwnHeat} heat
 */
function showMenu(organising, path, heat) {
  const { root, part } = menuMarkup();
  const [name, voided] = [nameOf(heat), heat.state === "voided"];
  const dialog = openDialog(name, root);
  const change = (/** @type {object} */ body) => api(path, { method: "PATCH", body });
  const agrees = (/** @type {string} */ action) =>
    confirmAction({
      title: name,
      text: t(`events.${action}.text`),
      action: t(`events.${action}`),
    });

  /** @type {Record<string, [boolean, () => Promise<unknown>]>} whether it is offered, and its work */
  const actions = {
    rename: [!heat.final, rename],
    again: [!heat.final && heat.rounds > 0, playAgain],
    void: [!voided, async () => (await agrees("void")) && change({ voided: true })],
    restore: [voided, () => change({ voided: false })],
    remove: [true, async () => (await agrees("remove")) && api(path, { method: "DELETE" })],
  };

  async function rename() {
    const wording = { title: t("events.rename"), label: t("events.heat.name"), value: name };
    const typed = await askForText(wording);
    if (typed) await change({ name: typed });
  }

  // The new heat comes first, so that nothing is voided if it is refused.
  async function playAgain() {
    if (!(await agrees("again"))) return;
    const heats = `${organising.path}/heats`;
    const { id } = await api(heats, { body: { name, class_id: heat.class_id } });
    await change({ voided: true });
    await api(`${heats}/${id}`, { method: "PATCH", body: { name } });
  }

  for (const [action, [offered, work]] of Object.entries(actions)) {
    part(action).hidden = !offered;
    part(action).onclick = acting(async () => {
      dialog.close();
      await work().finally(organising.refresh);
    });
  }
}

/** @param {OwnHeat} heat */
function nameOf(heat) {
  return heat.name || t("events.final");
}
