// The parts of the records that need no screen, each on its own.
import { describe, expect, test } from '@jest/globals';
import { createHash } from 'node:crypto';
import { MODES } from '../../../src/battleslugs/modes.js';
import { localTime, requireNotFuture } from '../../../src/battleslugs/records/dates.js';
import { drawGames, gamesAsJson } from '../../../src/battleslugs/records/game-list.js';
import { Identity, labelOpponent } from '../../../src/battleslugs/records/identity.js';
import { DailyTry } from '../../../src/battleslugs/records/savable-game.js';
import { Settings } from '../../../src/battleslugs/records/settings.js';
import { readShot, writeShot } from '../../../src/battleslugs/records/shooting-fields.js';
import {
  compareSetups,
  describeTrend,
  drawSetupRows,
  fewestShots,
  Statistics,
} from '../../../src/battleslugs/records/statistics.js';
import {
  canStillCount,
  dailyFiguresOf,
  describeDailyFigures,
} from '../../../src/battleslugs/records/streaks.js';
import { Theme } from '../../../src/terminal/theme.js';
import { newFolder } from '../../support/fake-system.js';
import { freePuzzle, solved } from '../../support/puzzles.js';
import { finishedHunt, finishedMatch, identityOf, placedMatch } from '../../support/saves.js';

const PLAIN = new Theme(0, false);
const march = (day) => `2026-03-${String(day).padStart(2, '0')}`;

/** Saves as the store lists them, latest first, from games given oldest first. */
const savesOf = (...games) =>
  games
    .map((game, at) => ({
      game,
      id: `id${at}`,
      file: `file${at}`,
      savedAt: new Date(2026, 2, 1, 9, at).toISOString(),
    }))
    .reverse();

describe('dates', () => {
  test('a time is given by the local clock', () => {
    const moment = Object.assign(new Date('2026-03-01T23:30:59Z'), {
      getTimezoneOffset: () => -90,
    });
    expect(localTime(moment)).toBe('2026-03-02 01:00');
  });

  test('today is not in the future, but tomorrow is', () => {
    expect(requireNotFuture(march(1), march(1))).toBeUndefined();
    expect(() => requireNotFuture(march(2), march(1))).toThrow(
      '2026-03-02 is in the future: today is 2026-03-01.',
    );
  });
});

describe('a daily try', () => {
  test('has one id for a name, however that is spelt', () => {
    const hash = createHash('sha256').update('ann').digest('hex').slice(0, 8);
    expect(new DailyTry('daily', ' ANN', march(1), true).id).toBe(`2026-03-01-daily-${hash}`);
  });

  test.each([
    [2, true],
    [3, false],
  ])('with a move on day %d is on time: %s', (day, onTime) => {
    const daily = new DailyTry('daily', 'Ann', march(1), true);
    daily.noteMoveOn(march(day));
    expect(daily.onTime).toBe(onTime);
  });
});

describe('streaks', () => {
  /** Each day is `S` solved, `L` solved late, `G` given up, `B` begun, `b` begun late or `-` unplayed. */
  const gamesOn = (days) =>
    Array.from(days).flatMap((state, at) =>
      state === '-'
        ? []
        : {
            daily: { date: march(at + 1), onTime: 'SGB'.includes(state) },
            isSolved: 'SL'.includes(state),
            isOver: 'SLG'.includes(state),
          },
    );

  test.each([
    ['-----', 0, 0, 0],
    ['SSS-S', 4, 1, 3],
    ['-SSS-', 3, 3, 3],
    ['SSSB-', 3, 3, 3],
    ['SSSBS', 4, 3, 3],
    ['--SBSSS', 4, 3, 3],
    ['SSSb-', 3, 0, 3],
    ['SSSG-', 4, 0, 3],
    ['SSSL-', 4, 0, 3],
    ['SSB--', 2, 0, 2],
  ])(
    'on the fifth day of %s: %d played, a streak of %d and at most %d',
    (days, played, streak, longestStreak) => {
      const free = { isSolved: true, isOver: true };
      expect(dailyFiguresOf([free, ...gamesOn(days)], march(5))).toEqual({
        played,
        streak,
        longestStreak,
      });
    },
  );

  test('of two tries at one day, one that keeps the streak comes first, and otherwise the older', () => {
    const streakOf = (...days) => dailyFiguresOf(days.flatMap(gamesOn), march(3)).streak;
    expect([streakOf('SG', '-S'), streakOf('SB', '-G'), streakOf('SG', '-B')]).toEqual([2, 1, 0]);
  });

  test('a free game keeps no streak open', () => {
    expect([canStillCount(placedMatch()), canStillCount(undefined)]).toEqual([false, false]);
  });

  test('are described only once a daily game has been played', () => {
    const figures = { played: 3, streak: 1, longestStreak: 2 };
    expect(describeDailyFigures('hunt', figures)).toEqual([
      'Daily hunts: 3. Streak: 1 day. Longest: 2 days.',
    ]);
    expect(describeDailyFigures('hunt', { ...figures, played: 0 })).toEqual([]);
  });
});

describe('names', () => {
  const identity = new Identity({
    name: 'Ann',
    formerNames: ['Al', 'Ava'],
    otherPlayers: [[], ['Bob', 'Bo', 'al']],
  });

  test('a name that two players have belongs to the first', () => {
    expect(['AL', 'bo', 'Cy'].map((name) => identity.namesOf(name)[0])).toEqual([
      'Ann',
      'Bob',
      'Cy',
    ]);
  });

  test('a name is shown as it was spelt, unless it has been changed since', () => {
    expect(['ANN', 'Al', 'Cy'].map((name) => identity.nameToShow(name))).toEqual([
      'ANN',
      'Ann',
      'Cy',
    ]);
  });

  test.each([
    ['Ava', false, ['Al', 'Ann'], [['Bob', 'Bo', 'al']]],
    ['BO', true, ['al', 'Bob'], [['Ann', 'Al', 'Ava']]],
    ['Cy', true, ['Al', 'Ava', 'Ann'], [['Bob', 'Bo', 'al']]],
    [
      'Cy',
      false,
      [],
      [
        ['Ann', 'Al', 'Ava'],
        ['Bob', 'Bo', 'al'],
      ],
    ],
  ])('becoming %s, as the same player: %s', (name, isSamePlayer, formerNames, otherPlayers) => {
    expect(identity.renamed(name, isSamePlayer)).toEqual({ name, formerNames, otherPlayers });
  });

  test('everyone who has played here is known, and no known player is parted by that', () => {
    const wider = identity.withPlayersOf([
      finishedMatch({ names: ['Bo', 'Cy'], rival: 'person' }),
      freePuzzle('easy', 0, 'Di'),
      placedMatch(),
    ]);
    const labels = ['Cy', 'Di', 'Bob', 'Computer'].map((name) => wider.opponentCalled(name));
    expect(labels).toEqual(['Cy (opponent)', 'Di (opponent)', 'Bob (opponent)', 'Computer']);
    expect(wider.isSamePlayer('Bo', 'Bob')).toBe(true);
  });

  test('a label is itself a name that is free, and not too long', () => {
    const taken = ['Wolfeschlege l Hausen', 'Wolfeschlege (opponent)', 'Wolfeschleg (opponent 2)'];
    expect(labelOpponent(taken[0], (name) => taken.includes(name))).toBe(
      'Wolfeschleg (opponent 3)',
    );
  });
});

test('the settings have their defaults when there is no file', () => {
  expect(new Settings(newFolder()).choices).toEqual({
    ...{ name: 'Player 1', formerNames: [], otherPlayers: [], friend: 'Player 2' },
    ...{ level: 'medium', rules: 'classic', size: 12, shapes: 'hidden' },
    ...{ huntSize: 8, huntShapes: 'open', ascii: false, mouse: true },
  });
});

test('a shot is written, and read back', () => {
  const [square, result] = readShot('D10 kill', 12);
  expect(writeShot(square, result)).toBe('D10 kill');
  expect(() => readShot('D10 kills', 12)).toThrow('"D10 kills" is not a shot.');
});

describe('the list of games', () => {
  const saves = savesOf(finishedMatch(), freePuzzle('easy', 0));

  test('is a table', () => {
    expect(drawGames(PLAIN, MODES, saves).map((line) => line.split(/ {2,}/))).toEqual([
      ['Game', 'Saved', 'Players', 'State'],
      ['id1', '2026-03-01 09:01', 'Ann, puzzle, easy', 'begun'],
      ['id0', '2026-03-01 09:00', 'Ann v Computer (hard), 8×8, open shapes', 'Ann won'],
    ]);
    expect(drawGames(PLAIN, MODES, [])).toEqual(['There are no saved games.']);
  });

  test('is two lists in JSON', () => {
    expect(gamesAsJson(MODES, saves)).toMatchObject({
      games: [{ id: 'id0', file: 'file0', savedAt: saves[1].savedAt, winner: 'Ann' }],
      puzzles: [{ id: 'id1', grade: 'easy' }],
    });
  });
});

describe('statistics', () => {
  test.each([
    [1, []],
    [2, ['Last 2 games: 01.']],
    [10, ['Last 10 games: 0123456789.']],
    [11, ['Last 10 games: 12345678910. The 1 before: 0.']],
  ])('the trend of %d games', (length, expected) => {
    const games = Array.from({ length }, (_game, at) => at);
    expect(describeTrend('games', games, (run) => run.join(''))).toEqual(expected);
  });

  test('rows are a table, or sentences', () => {
    const rows = [['Hunts', '8×8', 'won 1', 'lost 2']];
    expect([drawSetupRows(rows, false), drawSetupRows(rows, true)]).toEqual([
      ['Hunts  8×8  won 1  lost 2'],
      ['Hunts on 8×8: won 1, lost 2.'],
    ]);
  });

  test('set-ups go from large to small, and from hidden to open', () => {
    const setups = [
      [8, 'hidden'],
      [12, 'open'],
      [12, 'hidden'],
    ].map(([size, shapes]) => ({ size, shapes }));
    expect(setups.toSorted(compareSetups)).toEqual(setups.toReversed());
  });

  test('the best game is the first with the fewest shots', () => {
    const games = [30, 20, 20].map((shots, id) => ({ id, shots, more: true }));
    expect([fewestShots(games), fewestShots([])]).toEqual([{ id: 1, shots: 20 }, null]);
  });

  const statisticsOf = (...games) =>
    new Statistics(MODES, savesOf(...games), identityOf('Ann', ['Al']), march(1));
  const everyone = () =>
    statisticsOf(
      finishedHunt({ name: 'cy' }),
      solved(freePuzzle('easy', 0, 'Di')),
      finishedMatch({ names: ['Al', 'CY'], rival: 'person', winner: 1 }),
      finishedHunt({ name: 'Cy' }),
    );
  const headings = (lines) => lines.filter((line) => /─|record:/.test(line));

  test('players are ranked by their matches, and named as in their latest game', () => {
    const { players, puzzles } = everyone().toJson();
    expect([players, puzzles].map((list) => list.map(({ name }) => name))).toEqual([
      ['Cy', 'Ann'],
      ['Di'],
    ]);
    expect([players[0].wins, players[0].setups.map(({ rival }) => rival)]).toEqual([
      1,
      ['person', 'par'],
    ]);
    expect(everyone().toJson('AL')).toMatchObject({ players: [{ name: 'Ann' }], puzzles: [] });
  });

  test('a name is spelt as in the latest game of any mode', () => {
    const games = [finishedHunt({ name: 'CY' }), finishedMatch({ names: ['Cy', 'Computer'] })];
    expect(statisticsOf(...games).toJson().players).toMatchObject([{ name: 'Cy' }]);
  });

  test('one player can be put first, or shown alone', () => {
    expect(headings(everyone().draw(PLAIN, true, {}))).toEqual([
      "Cy's record:",
      "Ann's record:",
      "Di's record:",
    ]);
    expect(headings(everyone().draw(PLAIN, false, { first: 'di' }))).toEqual(
      ['Di ', 'Cy ', 'Ann '].map((name) => name.padEnd(60, '─')),
    );
    expect(everyone().draw(PLAIN, true, { only: 'Di' })).toEqual([
      "Di's record:",
      'Puzzles on easy: solved 1, unaided 1, gave up 0, best 0 s.',
    ]);
  });

  test('the table and the records are paragraphs', () => {
    const text = everyone().draw(PLAIN, true, {}).join('\n');
    expect(text).toMatch(
      /^Player .*\nCy .*\nAnn .*\n\n.+\n\nCy's record:\n(?:.+\n\n?)+Di's record:\n.+$/,
    );
  });

  test('say so if nobody, or not this player, has finished a game', () => {
    expect(statisticsOf(placedMatch()).draw(PLAIN, true, {})).toEqual([
      'No game has been finished yet.',
    ]);
    expect(everyone().draw(PLAIN, true, { only: 'Ed' })).toEqual(['Ed has finished no game.']);
  });
});
