// A class's page: its league table, and the pupils on its list.

import { explainAbsence } from "../reports/index.js";
import { league } from "../reports/league.js";
import { api } from "../shell/api.js";
import { ignoreDoubleClicks } from "../shell/click-guards.js";
import { loadFeature } from "../shell/features.js";
import { deskLink, masthead } from "../shell/masthead.js";
import { markPage } from "../shell/measure.js";
import { progressSection } from "./progress.js";
import { pupilsSection } from "./pupils.js";
import { reviewSection } from "./review.js";

/** @import { Page, Stored } from "./types.js" */

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const path = `api/classes/${encodeURIComponent(params.get("id") || "none")}`;
  const root = document.createElement("div");
  const show = (/** @type {Node} */ screen) => root.replaceChildren(masthead(deskLink()), screen);

  async function redraw() {
    /** @type {Stored} */
    const stored = await api(path, { signal });
    const screen = await league(stored);
    screen.firstElementChild?.after(progressSection(stored.id));
    screen.append(reviewSection(stored, path));
    screen.append(pupilsSection({ stored, path, change, redraw, show }));
    show(screen);
  }

  /** @type {Page["change"]} */
  async function change(route, body, method) {
    await api(`${path}/${route}`, { body, method });
    await redraw();
  }

  ignoreDoubleClicks(signal);
  markPage("reporting", signal);
  await loadFeature("reports");
  await redraw().catch((error) => show(explainAbsence(error)));
  return root;
}
