// An ESLint rule for what eslint-plugin-compat cannot see, as it knows no types: a method or
// property of an array, an element and so on that a browser in .browserslistrc lacks. It goes by
// the name alone, so a name counts only if nothing that all those browsers have bears it.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The kinds of object that the client handles. Rarer ones would claim names like `tile`. */
const EVERYDAY =
  /^(Array|String|Object|Map|Set|Promise|RegExp|Intl|Math|JSON|Number|Element|HTML(Form|Input|Select|Dialog|TextArea|Button)?Element|Document|Navigator|Node|AbortSignal|URL|URLSearchParams|Blob|Response|Crypto|PointerEvent|CanvasRenderingContext2D)$/;
/** Words of the game, whose namesakes in the browser are not used. */
const OUR_OWN = ["role", "show", "heading", "keyboard"];

const browsers = browserslist(undefined, { path: fileURLToPath(import.meta.url) }).map((entry) => {
  const [name, version] = entry.split(" ");
  return { name: name.replace("ios_saf", "safari_ios"), version: Number.parseFloat(version) };
});

function browserWithout({ support }) {
  const has = ({ name, version }) =>
    [support[name] ?? []].flat().some((entry) => {
      const added = Number.parseFloat(String(entry.version_added).replace("≤", ""));
      return added <= version && !entry.prefix && !entry.alternative_name && !entry.flags;
    });
  return browsers.findLast((browser) => !has(browser));
}

function missingMembers() {
  const missing = new Map();
  const everywhere = new Set(OUR_OWN);
  for (const [owner, members] of Object.entries({ ...data.api, ...data.javascript.builtins })) {
    for (const [key, { __compat }] of Object.entries(members)) {
      if (!__compat) continue;
      const name = key.replace(/_static$/, "");
      const browser = browserWithout(__compat);
      if (!browser) everywhere.add(name);
      else missing.set(`${owner}.${name}`, browser);
      if (browser && EVERYDAY.test(owner)) missing.set(name, browser);
    }
  }
  for (const name of everywhere) missing.delete(name);
  return missing;
}

const MISSING = missingMembers();

export const members = {
  create(context) {
    function check({ object, property }) {
      const browser = MISSING.get(`${object.name}.${property.name}`) ?? MISSING.get(property.name);
      if (!browser) return;
      const message = `${property.name} is not supported in ${browser.name} ${browser.version}`;
      context.report({ node: property, message });
    }
    return { "MemberExpression[computed=false][property.type=Identifier]": check };
  },
};
