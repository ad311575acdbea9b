import { expect, test } from '@jest/globals';
import { addDays, parseDay, streakOn } from '../../../src/battleslugs/records/dates.js';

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
  ['2026-1-5', 'Write it as YYYY-MM-DD'],
  ['\x1b[2J', '"?[2J" is not a date'],
  ['2026-02-29', 'no such day'],
  ['2026-13-01', 'no such day'],
])('%j is refused as a date', (text, cause) => {
  expect(() => parseDay(text)).toThrow(cause);
});

test.each([
  ['ends today', [8, 9, 10], 3],
  ['waits for today', [8, 9], 2],
  ['is broken by a missed day', [6, 7, 8], 0],
  ['starts again after a gap', [6, 7, 8, 10], 1],
  ['survives a clock that has gone back', [9, 10, 11, 12], 4],
])('a streak %s', (_what, days, expected) => {
  expect(streakOn('2026-03-10', (day) => days.includes(Number(day.slice(-2))))).toBe(expected);
});
