// What this browser remembers. Where storage is blocked or full, it lasts as long as the page.

const PREFIX = "wordrace.";
const SECRET_BYTES = 16;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {Value} */ (unsaved.get(key) ?? fallback);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value anything that JSON can hold
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** `crypto.randomUUID` would do, but plain http does not have it. */
export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret of whoever played here last; see learners/device.js. */
export function learnerKey() {
  const known = recall("learners", [{ key: newSecret(), name: "" }]);
  remember("learners", known);
  return known[0].key;
}

/** The secret that owns this browser's decks, classes and results. */
export function teacherKey() {
  if (!recall("teacherKey", "")) setTeacherKey(newSecret());
  return recall("teacherKey", "");
}

/** @param {string} key */
export function setTeacherKey(key) {
  remember("teacherKey", key);
}
