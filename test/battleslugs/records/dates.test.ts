import { expect, test } from '@jest/globals';
import {
  addDays,
  describeTimeToMidnight,
  parseDay,
} from '../../../src/battleslugs/records/dates.js';

test.each([
  ['2026-12-31', 1, '2027-01-01'],
  ['2028-02-28', 1, '2028-02-29'],
  ['2027-03-01', -1, '2027-02-28'],
])('%s and %i days is %s', (day, count, expected) => {
  expect(addDays(day, count)).toBe(expected);
});

test('a date may have spaces round it', () => {
  expect(parseDay(' 2028-02-29\n')).toBe('2028-02-29');
});

test.each([
  ['yesterday', 'Write it as YYYY-MM-DD'],
  ['25/12/2026', 'Write it as YYYY-MM-DD'],
  ['on 2026-01-05', 'Write it as YYYY-MM-DD'],
  ['2026-01-051', 'Write it as YYYY-MM-DD'],
  ['2026-1-5', 'Write it as YYYY-MM-DD'],
  ['\x1b[2J', '"?[2J" is not a date'],
  ['2026-02-29', 'no such day'],
  ['2026-13-01', 'no such day'],
])('%j is refused as a date', (text, cause) => {
  expect(() => parseDay(text)).toThrow(cause);
});

test.each([
  ['2026-03-10T00:00:00', '24 h 0 min'],
  ['2026-03-10T18:47:30', '5 h 13 min'],
  ['2026-03-10T23:00:01', '1 h 0 min'],
  ['2026-12-31T23:59:59', '1 min'],
])('at %s local time, midnight is in %s', (now, expected) => {
  expect(describeTimeToMidnight(new Date(now))).toBe(expected);
});
