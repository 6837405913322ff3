// Loading code and styles on demand. Whatever fails to arrive is asked for anew the next time.

import { loadStrings } from "./i18n.js";

/** @type {Map<string, Promise<any>>} */
const files = new Map();
let failures = 0;

/**
 * Waits for a feature's module, its `style.css` and its strings, which load side by side.
 * @template [Module=any]
 * @param {string} folder relative to the page, such as "modes/word"
 * @param {Promise<Module>} [module] its `index.js` unless given
 */
export async function loadFeature(folder, module = loadModule(`${folder}/index.js`)) {
  await Promise.all([module, loadStyle(`${folder}/style.css`), loadStrings(folder)]);
  return module;
}

/**
 * In place of `import()`, whose failures a browser remembers by address until a reload.
 * @param {string} path relative to the page
 */
export function loadModule(path) {
  return once(path, (again) => import(`../${path}${again ? `?retry=${again}` : ""}`));
}

/** @param {string} path relative to the page */
export function loadStyle(path) {
  return once(
    path,
    () =>
      new Promise((resolve, reject) => {
        const link = document.createElement("link");
        link.rel = "stylesheet";
        link.href = path;
        link.onload = resolve;
        link.onerror = () => {
          link.remove();
          reject();
        };
        document.head.append(link);
      }),
  );
}

/**
 * @param {string} path
 * @param {(again: number) => Promise<any>} load is tried twice
 */
function once(path, load) {
  const loading =
    files.get(path) ??
    load(0)
      .catch(() => load(++failures))
      .catch((cause) => {
        files.delete(path);
        throw Object.assign(new Error(`${path} did not load`), { cause, file: path });
      });
  files.set(path, loading);
  return loading;
}
