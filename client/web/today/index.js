// A learner's own page: today's practice, their homework, their streak and what they have mastered.

import { ownZone } from "../homework/dates.js";
import { makeCurrent } from "../learners/device.js";
import { enterAsHost } from "../room/create.js";
import { savedRoom, updateSavedRoom } from "../room/saved-rooms.js";
import { api } from "../shell/api.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { loadStyle } from "../shell/features.js";
import { browserLanguages, explainError, loadStrings, locale, t } from "../shell/i18n.js";
import { failureNotice } from "../shell/notice.js";
import { linkTo } from "../shell/router.js";
import { recall } from "../shell/storage.js";
import { overview } from "./overview.js";
import { askWho, findWho } from "./who.js";

/** @import { Learner } from "../learners/device.js" */
/** @import { Today } from "./types.js" */

/** @type {{ code: string, learner: Learner } | undefined} Whoever went into a room from here. */
let inRoom;

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const root = document.createElement("div");
  const after = params.get("after") ?? "";
  const first_language = recall("learning", locale === "en" ? "de" : "en");
  const asking = (language = "") => ({ zone: ownZone(), language, first_language });
  /** @type {(() => unknown) | undefined} */
  let refresh;

  /**
   * @param {Learner} learner
   * @param {string} [language] the last that they played unless given
   */
  async function show(learner, language, problem = "") {
    makeCurrent(learner);
    try {
      const path = `api/learner/today?${new URLSearchParams(asking(language))}`;
      /** @type {Today} */
      const today = await api(path, { token: learner.key, signal });
      const ways = {
        problem,
        practise: () => practise(learner, today.language),
        switchTo: (/** @type {string} */ other) => show(learner, other),
        someoneElse() {
          refresh = undefined;
          // Without a name, they could not be picked again.
          makeCurrent({ ...learner, name: learner.name || recall("name", "") || t("today.owner") });
          askWho(root, show);
        },
      };
      refresh = () => show(learner, language);
      root.replaceChildren(overview(learner, today, ways));
    } catch (error) {
      if (!signal.aborted) root.replaceChildren(failureNotice(error));
    }
  }

  /**
   * @param {Learner} learner
   * @param {string} language
   */
  async function practise(learner, language) {
    const body = { ...asking(language), hint: browserLanguages[0], name_language: locale };
    try {
      const ticket = await api("api/learner/practice", { body, token: learner.key, signal });
      updateSavedRoom(ticket.code, { learner: learner.key });
      inRoom = { code: ticket.code, learner };
      enterAsHost(ticket, learner.name);
    } catch (error) {
      const isDone = Object(error).code === "nothing_to_play";
      await show(learner, language, isDone ? "" : explainError(error));
    }
  }

  ignoreDoubleClicks(signal);
  history.replaceState(null, "", linkTo({ page: "today" })); // or going back would skip the asking
  // A phone may show this tab again tomorrow.
  document.addEventListener("visibilitychange", () => document.hidden || refresh?.(), { signal });
  await Promise.all([
    loadStrings("learners"),
    loadStrings("homework"),
    loadStyle("learners/style.css"),
  ]);
  const returning = inRoom?.code === after ? inRoom.learner : undefined;
  inRoom = undefined;
  await (returning ? show(returning) : findWho(root, savedRoom(after).learner, show));
  return root;
}
