import { chooseLocale, INTERFACE_LANGUAGES, locale } from "./i18n.js";
import { template } from "./template.js";

const logoMarkup = template(`
  <a class="logo" href="./" dir="ltr" translate="no" lang="en"><span>word</span><span>race</span></a>`);
const chooserMarkup = template(`<select class="compact" data-t-label="shell.language"></select>`);
const deskMarkup = template(
  `<a class="button compact masthead-desk" href="./?page=desk" data-t="shell.desk"></a>`,
);
const mastheadMarkup = template(`<header class="masthead"></header>`);

/**
 * The bar at the top of a page: the logo, then the given controls and the interface language.
 * @param {...Node} controls
 */
export function masthead(...controls) {
  const { root } = mastheadMarkup();
  root.append(logo(), ...controls, localeChooser());
  return root;
}

export function deskLink() {
  return deskMarkup().root;
}

export function logo() {
  return logoMarkup().root;
}

export function localeChooser() {
  const select = /** @type {HTMLSelectElement} */ (chooserMarkup().root);
  for (const [code, name] of Object.entries(INTERFACE_LANGUAGES)) {
    const option = new Option(name, code, false, code === locale);
    option.lang = code;
    select.add(option);
  }
  select.onchange = () => chooseLocale(select.value);
  return select;
}
