// Due dates, between the server's seconds and what a person reads or types.

const MINUTE_MS = 60_000;

export function ownZone() {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";
}

/**
 * By the teacher's clock, which is named to whoever has another.
 * @param {number} seconds
 * @param {string} zone
 * @param {string} locale
 */
export function writtenDate(seconds, zone, locale) {
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  };
  const date = new Date(seconds * 1000);
  if (date.getFullYear() !== new Date().getFullYear()) parts.year = "numeric";
  const write = (/** @type {Intl.DateTimeFormatOptions} */ more) =>
    date.toLocaleString(locale, { ...parts, ...more });
  try {
    const there = write({ timeZone: zone });
    return there === write({}) ? there : write({ timeZone: zone, timeZoneName: "short" });
  } catch {
    return write({ timeZoneName: "short" }); // the zone is newer than this browser
  }
}

/**
 * The values of a date field and a time field, by this browser's clock.
 * @param {Date} date
 */
export function asFields(date) {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString();
  return { day: local.slice(0, 10), time: local.slice(11, 16) };
}

/**
 * The whole of the minute that is named is in time.
 * @param {string} day empty for no due date
 * @param {string} time empty for the end of the day
 */
export function fromFields(day, time) {
  return day ? new Date(`${day}T${time || "23:59"}:59`).getTime() / 1000 : null;
}
