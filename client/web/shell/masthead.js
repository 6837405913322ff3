import { chooseLocale, chosenLocale, INTERFACE_LANGUAGES, PUPILS_LANGUAGES, t } from "./i18n.js";
import { template } from "./template.js";

const logoMarkup = template(`
  <a class="logo" href="./" dir="ltr" translate="no" lang="en"><span>word</span><span>race</span></a>`);
const chooserMarkup = template(`
  <select class="compact" data-t-label="shell.language">
    <optgroup data-part="everyone"></optgroup>
    <optgroup data-part="pupils"></optgroup>
  </select>`);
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
  const { root, part } = chooserMarkup();
  const select = /** @type {HTMLSelectElement} */ (root);
  part("everyone").setAttribute("label", t("shell.language.modelWritten"));
  part("pupils").setAttribute("label", t("shell.language.forPupils"));
  for (const [code, name] of Object.entries(INTERFACE_LANGUAGES)) {
    const option = new Option(name, code);
    option.lang = code;
    part(PUPILS_LANGUAGES.includes(code) ? "pupils" : "everyone").append(option);
  }
  select.value = chosenLocale;
  select.onchange = () => chooseLocale(select.value);
  return select;
}
