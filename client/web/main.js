import { loadFeature, loadModule } from "./shell/features.js";
import { loadStrings, useLanguageOf } from "./shell/i18n.js";
import { startRouter } from "./shell/router.js";
import { followScreenHeight } from "./shell/screen-height.js";

/** @import { Page } from "./shell/router.js" */

/**
 * Each page's folder, and its module unless that is `index.js`.
 * @type {Record<string, [string, string?]>}
 */
const PAGES = {
  home: ["home"],
  new: ["setup"],
  room: ["join"],
  decks: ["decks"],
  copy: ["decks", "copy.js"],
  library: ["library"],
  desk: ["desk"],
  certificates: ["certificates"],
  worksheet: ["worksheet"],
  reports: ["reports"],
  class: ["classes"],
  term: ["term"],
  group: ["groups"],
  me: ["learners"],
  today: ["today"],
  event: ["events"],
  heat: ["events", "host.js"],
  hall: ["events", "hall/index.js"],
  homework: ["homework"],
  assignment: ["homework/teacher"],
  beat: ["ghosts", "page.js"],
  "far-apart": ["network", "far-apart.js"],
  recovery: ["recovery"],
};

/**
 * @param {URLSearchParams} params
 * @returns {Promise<Page>}
 */
async function findPage(params) {
  // Recovery sheets that are already printed carry their key to another page.
  const named = /^#(key|sign-in)=/.test(location.hash) ? "desk" : (params.get("page") ?? "home");
  const name = ["room", "homework"].find((own) => params.has(own)) ?? named;
  const [folder, file = "index.js"] = Object.keys(PAGES).includes(name) ? PAGES[name] : PAGES.home;
  await useLanguageOf(folder);
  const [page] = await Promise.all([
    loadFeature(folder, loadModule(`${folder}/${file}`)),
    loadStrings("shell"),
  ]);
  document.body.classList.toggle("prose", name !== "room");
  return page;
}

followScreenHeight();
// In a browser that is too old, shell/too-old.js has put its message in the page's place.
if (document.getElementById("page")) startRouter(findPage);
