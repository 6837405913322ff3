// A class's term, or one pupil's.

import { ownZone } from "../homework/dates.js";
import { explainAbsence } from "../reports/index.js";
import { api } from "../shell/api.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { loadFeature } from "../shell/features.js";
import { loadStrings } from "../shell/i18n.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { markPage } from "../shell/measure.js";
import { classPage } from "./class-page.js";
import { pupilPage } from "./pupil-page.js";

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const [id, pupil] = [params.get("id") || "none", params.get("pupil")];
  const days = Object.fromEntries([...params].filter(([name]) => ["first", "last"].includes(name)));
  const path = `api/classes/${encodeURIComponent(id)}/term`;
  const query = new URLSearchParams({ ...days, zone: ownZone() });
  const own = pupil ? `${path}/pupils/${encodeURIComponent(pupil)}` : path;

  ignoreDoubleClicks(signal);
  markPage("reporting", signal);
  await Promise.all([loadFeature("reports"), loadStrings("tags")]);
  const screen = await api(`${own}?${query}`, { signal }).then(
    (term) => (pupil ? pupilPage : classPage)(term, { id, days, path, query }),
    explainAbsence,
  );
  const content = document.createDocumentFragment();
  content.append(masthead(deskLink()), screen);
  return content;
}
