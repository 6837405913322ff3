// A pupil's page for one assignment, from which each attempt's room is entered.

import { makeCurrent } from "../learners/device.js";
import { forgetName, normalizeCode, savedRoom, updateSavedRoom } from "../room/saved-rooms.js";
import { api } from "../shell/api.js";
import { loadFeature, loadStyle } from "../shell/features.js";
import { explainError, loadStrings, t } from "../shell/i18n.js";
import { notice } from "../shell/notice.js";
import { navigate } from "../shell/router.js";
import { homeworkCard } from "./card.js";
import { askWho, ownersKey } from "./who.js";

/** @import { Learner } from "../learners/device.js" */
/** @import { Homework } from "./types.js" */

const NAME_REFUSALS = ["rude_name", "name_taken", "name_reset", "not_allowed", "malformed"];

/** @type {{ code: string, key: string } | undefined} Whoever went into a room from here. */
let inRoom;

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const code = normalizeCode(params.get("homework") ?? "");
  const path = `api/assignments/${encodeURIComponent(code || "-")}`;
  const root = document.createElement("div");
  /** @type {Node | undefined} */
  let voice;
  /** @type {(key?: string) => Promise<Homework>} */
  const look = (key) => api(path, { token: key ?? null, signal });

  /**
   * @param {Homework} homework as this key sees it
   * @param {string} [key]
   */
  function show(homework, key, problem = "") {
    const { name } = homework.you;
    const other = () => ask(homework);
    const go = async () => (key && name ? enter(homework, { key, name }) : other());
    root.replaceChildren(homeworkCard(homework, { go, other, problem, voice }));
  }

  /**
   * @param {Homework} homework
   * @param {string} [problem]
   */
  function ask(homework, problem) {
    askWho(root, homework, (learner) => arrive(homework, learner), problem);
  }

  /**
   * Whoever has handed it in sees how they did before they spend another attempt.
   * @param {Homework} known
   * @param {Learner} learner
   */
  async function arrive(known, learner) {
    try {
      const homework = await look(learner.key);
      if (homework.you.done || homework.closed) show(homework, learner.key);
      else await enter(homework, learner);
    } catch (error) {
      ask(known, explainError(error));
    }
  }

  /**
   * @param {Homework} homework
   * @param {Learner} learner
   */
  async function enter(homework, { key, name }) {
    try {
      const ticket = await api(`${path}/attempts`, { body: { name }, token: key, signal });
      makeCurrent({ key, name });
      updateSavedRoom(code, { learner: key });
      updateSavedRoom(ticket.code, { seat: ticket.token, learner: key, name, homework: code });
      inRoom = { code, key };
      navigate({ room: ticket.code });
    } catch (error) {
      if (NAME_REFUSALS.includes(Object(error).code)) {
        forgetName(code);
        return ask(homework, explainError(error));
      }
      show(await look(key).catch(() => homework), key, explainError(error));
    }
  }

  const key = inRoom?.code === code && savedRoom(code).learner ? inRoom.key : ownersKey(code);
  inRoom = undefined;
  try {
    const [homework] = await Promise.all([
      look(key),
      loadStrings("learners"),
      loadStyle("learners/style.css"),
    ]);
    if (homework.prompt === "listen") {
      voice = (await loadFeature("listening")).voiceCheck(homework.language, "player", signal);
    }
    show(homework, key);
  } catch (error) {
    if (Object(error).code !== "unknown_assignment") throw error;
    return notice({ title: t("homework.gone"), text: explainError(error) });
  }
  return root;
}
