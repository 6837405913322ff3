// Where a group's link leads: tonight's room, and what the group has played so far.

import { publicAddress } from "../race/public-address.js";
import { forgetGroup, groupAddress, groupLink, keepGroup } from "../room/group-links.js";
import { updateSavedRoom } from "../room/saved-rooms.js";
import { askGroup } from "../saved-groups/requests.js";
import { ApiError } from "../shell/api.js";
import { copyToClipboard } from "../shell/clipboard.js";
import { explainError, languageName, t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { notice } from "../shell/notice.js";
import { showQr } from "../shell/qr.js";
import { navigate, showPage } from "../shell/router.js";
import { shareButton } from "../shell/share.js";
import { template } from "../shell/template.js";
import { groupHistory, listOf } from "./history.js";
import { managing } from "./managing.js";

/** @import { Group } from "./types.js" */

const markup = template(`
  <div>
    <main class="page groups" data-part="main">
      <h1><bdi data-part="name" translate="no"></bdi></h1>
      <div class="groups-top">
        <section class="card stack">
          <p data-part="setup"></p>
          <button type="button" class="primary big" data-part="play" data-icon="play"
            data-t="groups.play"></button>
          <p class="muted" data-part="who"></p>
          <p class="problem" role="alert" data-part="problem"></p>
        </section>
        <section class="card groups-link">
          <img data-part="qr" width="120" height="120" alt="">
          <div class="stack">
            <p data-part="about"></p>
            <div class="row" data-part="share">
              <button type="button" data-part="copy" data-icon="copy" data-t="groups.copy"></button>
            </div>
          </div>
        </section>
      </div>
    </main>
  </div>`);

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const id = params.get("id") ?? "";
  const group = id && (await open(id));
  if (!group) return notice({ title: t("groups.gone"), text: t("groups.gone.why") });
  keepGroup(group);
  if (!signal.aborted) history.replaceState(null, "", groupAddress(group)); // fit to bookmark

  const { root, part } = markup();
  root.prepend(masthead());
  part("name").textContent = group.name;
  part("setup").textContent = describeSetup(group);
  const here = group.tonight?.players ?? [];
  part("who").textContent = here.length
    ? t("groups.here", { names: listOf(here) })
    : t("groups.first");
  if (group.settings.deck && !group.deck) part("problem").textContent = t("groups.deckGone");

  const play = part("play", HTMLButtonElement);
  play.onclick = async () => {
    play.disabled = true;
    try {
      const { code } = await askGroup(group, "POST", "/room");
      updateSavedRoom(code, { group: id });
      navigate({ room: code });
    } catch (error) {
      const { code } = Object(error);
      if (code === "not_found") return showPage();
      part("problem").textContent =
        code === "unknown_deck" ? t("groups.deckGone") : explainError(error);
      play.disabled = false;
    }
  };

  part("about").textContent = t(group.link ? "groups.link" : "groups.noLink");
  part("qr").hidden = part("share").hidden = !group.link;
  if (group.link) {
    const address = new URL(groupAddress(group), await publicAddress()).href;
    showQr(part("qr", HTMLImageElement), address);
    part("copy").onclick = () => copyToClipboard(address);
    part("share").append(shareButton(address));
  }
  part("main").append(await groupHistory(group), managing(group));
  return root;
}

/**
 * By the link in the address, the one that this browser has kept, or else its teacher key.
 * @param {string} id
 * @returns {Promise<Group | undefined>}
 */
async function open(id) {
  const given = /^#link=(\w+)/.exec(location.hash)?.[1];
  const kept = groupLink(id);
  let group = given ? await look({ id, link: given }) : undefined;
  if (!group && kept?.link && kept.link !== given) group = await look({ id, link: kept.link });
  const asMaker = (!group || kept?.made) && (await look({ id, made: true }));
  if (asMaker) return { ...asMaker, link: group?.link };
  if (!group) forgetGroup(id);
  return group;
}

/**
 * @param {Pick<Group, "id" | "link" | "made">} opener
 * @returns {Promise<Group | undefined>}
 */
async function look(opener) {
  try {
    return { ...(await askGroup(opener, "GET")), ...opener };
  } catch (error) {
    const refused = error instanceof ApiError && /not_found|unknown_token/.test(error.code);
    if (!refused) throw error;
  }
}

/** @param {Group} group */
function describeSetup({ settings, deck, own_items: ownItems }) {
  return [
    t(`mode.${settings.mode}`),
    languageName(settings.language),
    ownItems ? t("groups.ownList") : deck?.name,
    t("groups.length", { rounds: settings.rounds ?? (ownItems || 5), seconds: settings.seconds }),
    settings.scoring === "accuracy" && t("groups.scoring.accuracy"),
  ]
    .filter(Boolean)
    .join(" · ");
}
