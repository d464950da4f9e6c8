/**
 * Best times, kept in the browser because Binder keeps no files. Format 1 is {level: seconds}.
 * Storage may be blocked or damaged. Then there are no records, and the game goes on.
 */

const RECORDS_KEY = "msw.best-times.v1";
const SHORTEST_SECONDS = 0.1;

/**
 * A stored 0 came from a win on the first click. Nobody could beat it, so it is no record.
 * @param {string} level
 * @returns {number | null}
 */
export function bestTime(level) {
  const seconds = readRecords()[level];
  return typeof seconds === "number" && seconds > 0 ? seconds : null;
}

/**
 * Keeps a winning time, if it is the level's best.
 * @param {string} level
 * @param {number} seconds
 */
export function offerTime(level, seconds) {
  const best = bestTime(level);
  const time = Math.max(seconds, SHORTEST_SECONDS);
  if (best === null || time < best) writeRecords({ ...readRecords(), [level]: time });
}

/** @returns {Record<string, unknown>} */
function readRecords() {
  try {
    const stored = JSON.parse(localStorage.getItem(RECORDS_KEY) ?? "{}");
    return stored?.constructor === Object ? stored : {};
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} records */
function writeRecords(records) {
  try {
    localStorage.setItem(RECORDS_KEY, JSON.stringify(records));
  } catch {
    // The storage is blocked or full.
  }
}
