import { BattleslugsError } from '../../core/errors.js';
import { quote } from '../../core/text.js';

// A day is its date as YYYY-MM-DD, which sorts as text and belongs to no time zone.
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export class DateError extends BattleslugsError {}

/** As YYYY-MM-DD HH:MM, by this machine's time zone. */
export function localTime(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

export function localDay(moment: Date): string {
  return localTime(moment).slice(0, 10);
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function parseDay(text: string): string {
  const day = text.trim();
  if (!/^\d{4}-\d\d-\d\d$/.test(day))
    throw new DateError(`${quote(day)} is not a date. Write it as YYYY-MM-DD.`);
  // The 30th of February parses, as a day in March.
  if (Number.isNaN(Date.parse(day)) || addDays(day, 0) !== day)
    throw new DateError(`There is no such day as ${day}.`);
  return day;
}

export function requireNotFuture(day: string, today: string): void {
  if (day > today) throw new DateError(`${day} is in the future: today is ${today}.`);
}

/** Such as "5 h 12 min", rounded up to a whole minute. */
export function describeTimeToMidnight(now: Date): string {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / MINUTE_MS);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
