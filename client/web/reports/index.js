import { savedRoom } from "../room/saved-rooms.js";
import { ApiError } from "../shell/api.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { loadStrings, t } from "../shell/i18n.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { markPage } from "../shell/measure.js";
import { notice } from "../shell/notice.js";
import { linkTo, navigate, showPage } from "../shell/router.js";
import { overview } from "./overview.js";
import { report } from "./report.js";

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const classId = params.get("class");
  if (classId) {
    history.replaceState(null, "", linkTo({ page: "class", id: classId })); // from a bookmark
    showPage();
    return new Text();
  }
  await loadStrings("race"); // the teams' names
  ignoreDoubleClicks(signal);
  markPage("reporting", signal);
  const content = document.createDocumentFragment();
  content.append(masthead(deskLink()), await screen(params, signal).catch(explainAbsence));
  return content;
}

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
function screen(params, signal) {
  const matchId = params.get("match");
  // A console on a second device has the host's token, but not the teacher key.
  if (matchId) return report(matchId, savedRoom(params.get("from") ?? "").host, signal);
  return overview(signal);
}

/** @param {unknown} error */
export function explainAbsence(error) {
  if (!(error instanceof ApiError && error.code === "not_found")) throw error;
  return notice({
    title: t("reports.absent"),
    text: t("reports.absent.why"),
    action: { label: t("reports.all"), run: () => navigate({ page: "reports" }) },
  });
}
