/** Best times, kept in the browser because Binder keeps no files. Format 1: {level: seconds}. */

const RECORDS_KEY = "msw.best-times.v1";

/** @returns {Record<string, unknown>} */
function readRecords() {
  try {
    const stored = JSON.parse(localStorage.getItem(RECORDS_KEY) ?? "{}");
    return stored?.constructor === Object ? stored : {};
  } catch {
    return {}; // blocked or damaged storage means no records, and the game goes on
  }
}

/** @param {string} level */
export function bestTime(level) {
  const seconds = readRecords()[level];
  return typeof seconds === "number" && seconds >= 0 ? seconds : null;
}

/**
 * @param {string} level
 * @param {number} seconds
 */
export function offerTime(level, seconds) {
  if (seconds >= (bestTime(level) ?? Number.POSITIVE_INFINITY)) return;
  try {
    localStorage.setItem(RECORDS_KEY, JSON.stringify({ ...readRecords(), [level]: seconds }));
  } catch {
    // as above
  }
}
