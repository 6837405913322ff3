import { navigate } from "../shell/router.js";
import { remember } from "../shell/storage.js";

export const LESSON = "draft.worksheet";

/**
 * @param {Record<string, unknown>} settings a room's, which may be too long for an address
 * @param {string[]} [languages] to choose from, if the settings name none
 */
export function openWorksheet(settings, languages = []) {
  remember(LESSON, { settings, languages });
  navigate({ page: "worksheet" });
}
