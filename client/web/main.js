import { loadFeature, loadModule } from "./shell/features.js";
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
  copy: () => loadFeature("decks", loadModule("decks/copy.js")),
  library: () => loadFeature("library"),
  desk: () => loadFeature("desk"),
  certificates: () => loadFeature("certificates"),
  worksheet: () => loadFeature("worksheet"),
  reports: () => loadFeature("reports"),
  class: () => loadFeature("classes"),
  group: () => loadFeature("groups"),
  me: () => loadFeature("learners"),
  today: () => loadFeature("today"),
  event: () => loadFeature("events"),
  heat: () => loadFeature("events", loadModule("events/host.js")),
  hall: () => loadFeature("events", loadModule("events/hall/index.js")),
  homework: () => loadFeature("homework"),
  assignment: () => loadFeature("homework/teacher"),
  "far-apart": () => loadFeature("network", loadModule("network/far-apart.js")),
  recovery: () => loadFeature("recovery"),
};

/** @param {URLSearchParams} params */
async function findPage(params) {
  // Recovery sheets that are already printed carry their key to another page.
  const named = /^#(key|sign-in)=/.test(location.hash) ? "desk" : (params.get("page") ?? "home");
  const name = ["room", "homework"].find((own) => params.has(own)) ?? named;
  const load = Object.keys(PAGES).includes(name) ? PAGES[name] : PAGES.home;
  const [page] = await Promise.all([load(), loadStrings("shell")]);
  document.body.classList.toggle("prose", name !== "room");
  return page;
}

followScreenHeight();
// In a browser that is too old, shell/too-old.js has put its message in the page's place.
if (document.getElementById("page")) startRouter(findPage);
