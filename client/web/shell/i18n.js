import { recall, remember } from "./storage.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */

/** @type {Record<string, string>} */
export const INTERFACE_LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  ar: "العربية",
  uk: "Українська",
  tr: "Türkçe",
  fa: "فارسی",
};
/** These have the strings of every folder but the teachers'. */
export const PUPILS_LANGUAGES = ["uk", "tr", "fa"];
const TEACHERS_FOLDERS = [
  "classes",
  "classroom",
  "desk",
  "events",
  "homework/teacher",
  "reports",
  "term",
];
const RIGHT_TO_LEFT = ["ar", "fa"];
/** Errors with many causes. The server names the exact one, but only in English. */
const BROAD_ERRORS = ["malformed", "too_large", "unplayable"];

export const browserLanguages = navigator.languages.map((tag) => tag.split("-")[0]);
const wishes = [recall("locale", ""), ...browserLanguages].filter(
  (code) => code in INTERFACE_LANGUAGES,
);
export const chosenLocale = wishes[0] ?? "en";
/** The language of the teachers' pages, and of spreadsheets. */
export const teachersLocale = wishes.find((code) => !PUPILS_LANGUAGES.includes(code)) ?? "en";

/** The language of the page that is shown. */
export let locale = "";
/** Writes dates: as the browser's own region does, and by the calendar of a school's timetable. */
export let region = "";
/** Along the x axis, in the direction of reading. */
export let FORWARD = 1;
/** @type {Intl.PluralRules} */
let pluralRules;
/** @type {Intl.NumberFormat} */
let numbers;
/** @type {Intl.DisplayNames} */
let languageNames;

/** @type {Record<string, Message>} */
const messages = {};
/** @type {Map<string, Promise<unknown>>} */
const folders = new Map();

adopt(chosenLocale);

/** @param {string} code */
function adopt(code) {
  const tag = navigator.languages.find((own) => own.split("-")[0] === code) ?? code;
  locale = code;
  FORWARD = RIGHT_TO_LEFT.includes(code) ? -1 : 1;
  pluralRules = new Intl.PluralRules(code);
  numbers = new Intl.NumberFormat(code, { maximumFractionDigits: 1 });
  const { numberingSystem } = numbers.resolvedOptions(); // one kind of digit on a page
  region = new Intl.Locale(tag, { calendar: "gregory", numberingSystem }).toString();
  languageNames = new Intl.DisplayNames(code, { type: "language" });
  document.documentElement.lang = code;
  document.documentElement.dir = FORWARD < 0 ? "rtl" : "ltr";
}

/**
 * Keeps a page in one language: that of the folder which draws it. Call it before loading that.
 * A reload would be simpler, but loses a host's token where storage is blocked.
 * @param {string} folder
 */
export async function useLanguageOf(folder) {
  const wanted = TEACHERS_FOLDERS.includes(folder) ? teachersLocale : chosenLocale;
  if (wanted === locale) return;
  adopt(wanted);
  const loaded = [...folders.keys()];
  folders.clear();
  await Promise.all(loaded.map(loadStrings));
}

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
    const askedIn = locale;
    loading = fetchStrings(folder, TEACHERS_FOLDERS.includes(folder) ? teachersLocale : locale)
      .catch(() => fetchStrings(folder, "en"))
      .then((table) => askedIn === locale && Object.assign(messages, table));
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
export function isolated(text) {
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
