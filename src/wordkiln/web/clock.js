// The calendar date where the game's day is counted, and the time until it changes.
import { config } from "./config.js";

const HOUR = 3_600_000;

/** @type {Intl.DateTimeFormat | undefined} */
let zoned;

/** @param {number} time */
export function dateAt(time) {
  if (!config.timezone) {
    return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }
  zoned ??= new Intl.DateTimeFormat("en-US", { timeZone: config.timezone });
  const parts = zoned.formatToParts(time);
  const part = (/** @type {string} */ type) => parts.find((each) => each.type === type)?.value;
  return ["year", "month", "day"].map((type) => part(type)?.padStart(2, "0")).join("-");
}

let today = "";
let readAt = 0;
let midnight = 0;

/** @returns {[string, number, number]} today, now, and the seconds left of today */
export function readClock() {
  const now = Date.now();
  if (now < readAt || now >= midnight || now - readAt > HOUR) {
    today = dateAt(now);
    readAt = now;
    // Searched for, since not every day has 24 hours, or even a midnight.
    let before = now;
    midnight = now + 27 * HOUR;
    while (midnight - before > 1) {
      const middle = Math.floor((before + midnight) / 2);
      if (dateAt(middle) === today) before = middle;
      else midnight = middle;
    }
  }
  return [today, now, Math.ceil((midnight - now) / 1000)];
}
