// What a visitor may change about a group. The server says how much that is.

import { forgetGroup, groupAddress, keepGroup } from "../room/group-links.js";
import { askForGroupName, askGroup } from "../saved-groups/requests.js";
import { toast } from "../shell/announce.js";
import { confirmAction, openDialog } from "../shell/dialogs.js";
import { explainError, t } from "../shell/i18n.js";
import { navigate, showPage } from "../shell/router.js";
import { template } from "../shell/template.js";
import { openSetupDialog } from "./setup-dialog.js";

/** @import { Group } from "./types.js" */

const markup = template(`<div class="row"></div>`);
const buttonMarkup = template(`<button type="button"></button>`);
const listMarkup = template(`<div class="stack"></div>`);

/** @param {Group} group */
export function managing(group) {
  const { sets_up: setsUp, manages, place } = group.you;
  const hasOthers = group.places.some(({ id }) => id !== place);
  /** @type {[boolean, string, (group: Group) => unknown][]} */
  const actions = [
    [setsUp, t("groups.setUp"), openSetupDialog],
    [setsUp, t("groups.rename"), rename],
    [manages, t("groups.newLink"), renewLink],
    [manages && hasOthers, t("groups.removeSomeone"), chooseWhoGoes],
    [true, t("groups.leave"), leave],
    [manages, t("groups.delete"), remove],
  ];
  const { root } = markup();
  for (const [allowed, label, act] of actions) {
    if (allowed) root.append(button(label, () => act(group)));
  }
  return root;
}

/**
 * @param {string} label
 * @param {() => unknown} act
 */
function button(label, act) {
  const root = /** @type {HTMLButtonElement} */ (buttonMarkup().root);
  let busy = false; // not `disabled`, which would leave a dialog no focus to give back
  root.textContent = label;
  root.onclick = async () => {
    if (busy) return;
    busy = true;
    try {
      await act();
    } catch (error) {
      toast(explainError(error), "bad");
    }
    busy = false;
  };
  return root;
}

/** @param {Group} group */
async function rename(group) {
  const name = await askForGroupName(group.name);
  if (!name) return;
  await askGroup(group, "PATCH", "", { name });
  showPage();
}

/** @param {Group} group */
async function renewLink(group) {
  if (!(await agrees(t("groups.newLink"), t("groups.newLink.sure")))) return;
  const renewed = { ...group, ...(await askGroup(group, "POST", "/link")) };
  keepGroup(renewed);
  history.replaceState(null, "", groupAddress(renewed));
  await showPage();
  toast(t("groups.newLink.done"), "good");
}

/** @param {Group} group */
function chooseWhoGoes(group) {
  const { root } = listMarkup();
  const dialog = openDialog(t("groups.removeSomeone"), root);
  for (const { id, name, score } of group.places.filter(({ id }) => id !== group.you.place)) {
    const choice = button(t("groups.withScore", { name, score }), async () => {
      dialog.close();
      if (!(await agrees(t("groups.remove", { name }), t("groups.remove.sure")))) return;
      await askGroup(group, "DELETE", `/places/${id}`);
      showPage();
    });
    root.append(choice);
  }
}

/** @param {Group} group */
async function leave(group) {
  if (!(await agrees(t("groups.leave"), t("groups.leave.sure")))) return;
  if (group.you.place) await askGroup(group, "DELETE", `/places/${group.you.place}`);
  goHome(group);
}

/** @param {Group} group */
async function remove(group) {
  if (!(await agrees(t("groups.delete"), t("groups.delete.sure")))) return;
  await askGroup(group, "DELETE");
  goHome(group);
}

/** @param {Group} group */
function goHome({ id }) {
  forgetGroup(id);
  navigate({});
}

/**
 * @param {string} action
 * @param {string} text
 */
function agrees(action, text) {
  return confirmAction({ title: action, text, action });
}
