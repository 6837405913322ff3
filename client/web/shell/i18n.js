import { recall, remember } from "./storage.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */

/** @type {Record<string, string>} */
export const INTERFACE_LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  ar: "العربية",
};
const RIGHT_TO_LEFT = ["ar"];
/** Errors with many causes. The server names the exact one, but only in English. */
const BROAD_ERRORS = ["malformed", "too_large", "unplayable"];

export const browserLanguages = navigator.languages.map((tag) => tag.split("-")[0]);
export const locale =
  [recall("locale", ""), ...browserLanguages].find((code) => code in INTERFACE_LANGUAGES) ?? "en";
/** The browser's own region writes dates, where it speaks the interface's language. */
export const region = navigator.languages.find((tag) => tag.split("-")[0] === locale) ?? locale;
/** Along the x axis, in the direction of reading. */
export const FORWARD = RIGHT_TO_LEFT.includes(locale) ? -1 : 1;

document.documentElement.lang = locale;
document.documentElement.dir = RIGHT_TO_LEFT.includes(locale) ? "rtl" : "ltr";

const pluralRules = new Intl.PluralRules(locale);
const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
const languageNames = new Intl.DisplayNames(locale, { type: "language" });

/** @type {Record<string, Message>} */
const messages = {};
/** @type {Map<string, Promise<unknown>>} */
const folders = new Map();

/** @param {string} code */
export function chooseLocale(code) {
  remember("locale", code);
  location.reload();
}

/**
 * Loads a folder's strings. English stands in if their translation does not arrive.
 * @param {string} folder
 */
export function loadStrings(folder) {
  let loading = folders.get(folder);
  if (!loading) {
    loading = fetchStrings(folder, locale)
      .catch(() => fetchStrings(folder, "en"))
      .then((table) => Object.assign(messages, table));
    folders.set(folder, loading);
    loading.catch(() => folders.delete(folder));
  }
  return loading;
}

/**
 * @param {string} folder
 * @param {string} language
 */
async function fetchStrings(folder, language) {
  const response = await fetch(`${folder}/strings/${language}.json`);
  if (!response.ok) throw new Error(`The strings of ${folder} did not load`);
  return response.json();
}

/**
 * The text for a key, with each `{name}` filled in. `count` picks among plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const message = messages[key];
  if (message === undefined) {
    console.error(`Missing string: ${key}`);
    return key;
  }
  const text =
    typeof message === "string"
      ? message
      : (message[pluralRules.select(Number(values.count))] ?? message.other ?? key);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? formatNumber(value) : isolated(value);
  });
}

/** @param {string} key */
export function hasString(key) {
  return key in messages;
}

/**
 * Keeps a name from reordering the sentence around it, where the two directions may meet.
 * @param {string} text
 */
function isolated(text) {
  const mixed = RIGHT_TO_LEFT.includes(locale) || /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text);
  return mixed ? `\u2068${text}\u2069` : text;
}

/**
 * Says what went wrong, given an `error` frame, an `ApiError` or anything else that was thrown.
 * @param {unknown} error
 */
export function explainError(error) {
  const { code, detail = "", message = "" } = Object(error);
  if (locale === "en" && message && BROAD_ERRORS.includes(code)) return String(message);
  const keys = detail ? [`error.${code}.detail`, `error.${code}`] : [`error.${code}`];
  const key = keys.find((candidate) => candidate in messages);
  return key ? t(key, { detail }) : String(message);
}

/** @param {number} number */
export function formatNumber(number) {
  return numbers.format(number);
}

/** @param {string} code */
export function languageName(code) {
  try {
    return languageNames.of(code) ?? code;
  } catch {
    return code; // a deck may use a code that is not a well-formed tag
  }
}

/**
 * Options for a `<select>`, in the order of their names.
 * @param {string[]} codes
 */
export function languageOptions(codes) {
  return codes
    .map((code) => new Option(languageName(code), code))
    .sort((a, b) => a.text.localeCompare(b.text, locale));
}
