import { loadStrings } from "./i18n.js";

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * Waits for a feature's module, its `style.css` and its strings, which load side by side.
 * @template Module
 * @param {string} folder relative to the page, such as "modes/word"
 * @param {Promise<Module>} module
 */
export async function loadFeature(folder, module) {
  await Promise.all([module, loadStyle(`${folder}/style.css`), loadStrings(folder)]);
  return module;
}

/** @param {string} path relative to the page */
export function loadStyle(path) {
  let loading = stylesheets.get(path);
  if (!loading) {
    loading = new Promise((resolve, reject) => {
      const link = document.createElement("link");
      link.rel = "stylesheet";
      link.href = path;
      link.onload = resolve;
      link.onerror = () => reject(new Error(`${path} did not load`));
      document.head.append(link);
    });
    stylesheets.set(path, loading);
  }
  return loading;
}
