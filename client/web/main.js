import { loadFeature } from "./shell/features.js";
import { loadStrings } from "./shell/i18n.js";
import { startRouter } from "./shell/router.js";
import { followScreenHeight } from "./shell/screen-height.js";

/** @import { Page } from "./shell/router.js" */

/** @type {Record<string, () => Promise<Page>>} */
const PAGES = {
  home: () => loadFeature("home"),
  new: () => loadFeature("setup"),
  room: () => loadFeature("join"),
  decks: () => loadFeature("decks"),
  reports: () => loadFeature("reports"),
  recovery: () => loadFeature("recovery"),
};

/** @param {URLSearchParams} params */
async function findPage(params) {
  if (location.hash.startsWith("#sign-in=")) {
    const [{ signIn }] = await Promise.all([loadFeature("decks"), loadStrings("shell")]);
    await signIn();
  }
  const name = params.has("room") ? "room" : (params.get("page") ?? "home");
  const load = Object.keys(PAGES).includes(name) ? PAGES[name] : PAGES.home;
  const [page] = await Promise.all([load(), loadStrings("shell")]);
  document.body.classList.toggle("prose", name !== "room");
  return page;
}

followScreenHeight();
// In a browser that is too old, shell/too-old.js has put its message in the page's place.
if (document.getElementById("page")) startRouter(findPage);
