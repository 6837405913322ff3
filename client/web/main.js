import { loadFeature } from "./shell/features.js";
import { loadStrings } from "./shell/i18n.js";
import { startRouter } from "./shell/router.js";

/** @import { Page } from "./shell/router.js" */

/** @type {Record<string, () => Promise<Page>>} */
const PAGES = {
  home: () => loadFeature("home"),
  new: () => loadFeature("setup"),
  room: () => loadFeature("join"),
  decks: () => loadFeature("decks"),
  reports: () => loadFeature("reports"),
};

startRouter(async (params) => {
  const name = params.has("room") ? "room" : (params.get("page") ?? "home");
  const load = Object.hasOwn(PAGES, name) ? PAGES[name] : PAGES.home;
  const [page] = await Promise.all([load(), loadStrings("shell")]);
  return page;
});
