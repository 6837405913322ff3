import { loadFeature } from "./shell/features.js";
import { loadStrings } from "./shell/i18n.js";
import { startRouter } from "./shell/router.js";

/** @import { Page } from "./shell/router.js" */

/** @type {Record<string, () => Promise<Page>>} */
const PAGES = {
  home: () => loadFeature("home", import("./home/index.js")),
  new: () => loadFeature("setup", import("./setup/index.js")),
  room: () => loadFeature("room", import("./room/index.js")),
  decks: () => loadFeature("decks", import("./decks/index.js")),
  reports: () => loadFeature("reports", import("./reports/index.js")),
};

startRouter(async (params) => {
  const name = params.has("room") ? "room" : (params.get("page") ?? "home");
  const load = Object.hasOwn(PAGES, name) ? PAGES[name] : PAGES.home;
  const [page] = await Promise.all([load(), loadStrings("shell")]);
  return page;
});
