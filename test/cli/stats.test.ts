import { beforeEach, expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeStanding } from '../../src/battleslugs/match/results.js';
import { STANDARD, Variant } from '../../src/core/battleslugs/variant.js';
import { setDate } from '../support/clock.js';
import { newFolder } from '../support/fake-system.js';
import { launch, run } from '../support/run.js';
import {
  finishedHunt,
  finishedMatch,
  identityOf,
  placedMatch,
  resigned,
  store,
  storeIn,
} from '../support/saves.js';

const TODAY = '2026-12-25';
const FRIENDS = { names: ['Ann', 'Bob'], rival: 'person' };
const times = (count, make) => Array.from({ length: count }, (_game, at) => make(at));

let home;
const stats = (...flags) => run(['stats', ...flags], { home });
const ann = async () => JSON.parse((await stats('--json', '--player', 'ann')).out).players[0];

beforeEach(() => {
  home = newFolder();
  setDate(`${TODAY}T12:00`);
});

test('the record is kept by level and set-up, and shots are counted for the standard game', async () => {
  store(
    home,
    finishedMatch({ variant: STANDARD, misses: 5 }),
    finishedMatch({ misses: 3 }),
    finishedMatch({ misses: 1, tips: [1, 0] }),
    finishedMatch({ winner: 1 }),
    finishedMatch({ variant: new Variant({ size: 8 }) }),
    finishedMatch({ rival: 'nemesis', winner: 1 }),
    resigned(placedMatch({ ...FRIENDS, variant: STANDARD }), 1),
    placedMatch(),
  );
  const figures = await ann();
  expect(figures).toMatchObject({
    games: 7,
    wins: 5,
    shots: 30,
    hits: 25,
    bestGame: { shots: 30 },
  });
  expect(figures.against.hard).toEqual({ wins: 4, losses: 1 });
  expect(figures.setups[2]).toEqual({
    rival: 'hard',
    size: 8,
    shapes: 'open',
    wins: 2,
    losses: 1,
    best: { id: figures.recent[1].id, shots: 18 },
  });
  const { out } = await stats();
  expect(out).toMatch(/Best win +hard +nemesis\nAnn +7 +5 +83\.3% +30 shots +4-1 +0-1\n/);
  expect(out).toContain(
    [
      "Ann's record:",
      'Against Bob: won 1, lost 0.',
      '',
      'Against hard on 12×12: won 1, lost 0, best 30 shots.',
      'Against hard on 8×8: won 1, lost 0, best 15 shots.',
      'Against hard on 8×8, open shapes: won 2, lost 1, best 18 shots.',
      'Against nemesis on 8×8, open shapes: won 0, lost 1.',
      'Against people on 12×12: won 1, lost 0.',
    ].join('\n'),
  );
  expect((await run(['games'], { home })).out).toMatch(
    /8×8, open shapes +0 shots in\n.*Ann won by resignation/,
  );
});

test('each person has a tally over all set-ups and names, and no level has a column unplayed', async () => {
  writeFileSync(join(home, 'settings.json'), '{"name":"Ann","otherPlayers":[["Rob","Bob"]]}');
  store(
    home,
    finishedMatch({ ...FRIENDS, names: ['Cy', 'Ann'] }),
    finishedMatch(FRIENDS),
    finishedMatch({ ...FRIENDS, names: ['BOB', 'ann'], winner: 1, variant: STANDARD }),
  );
  const { out } = await stats();
  expect(out).toMatch(/^Player +Games +Wins +Hit rate +Best win\n/);
  expect(out).not.toContain('level');
  expect(out).toContain(
    "ann's record:\nAgainst Rob: won 2, lost 0.\nAgainst Cy: won 0, lost 1.\n\n",
  );
  expect(out).toContain("Rob's record:\nAgainst ann: won 0, lost 2.\n\n");
});

test('the trend compares the last ten games with the ten before', async () => {
  store(home, ...times(23, (at) => finishedMatch({ winner: Number(at < 11 || at === 22) })));
  store(home, ...times(12, (at) => finishedHunt({ misses: at < 2 ? 9 : at % 2, par: 16 })));
  const { lines } = await stats();
  expect(lines).toContain('Last 10 matches: 9 wins. The 10 before: 2 wins.');
  expect(lines).toContain('Last 10 hunts: mean 0.5 under par. The 2 before: mean 8.0 over par.');
  expect(lines).toContain(
    'Against par: 1 to 3 under, 5 hunts; level, 5 hunts; 8 or more over, 2 hunts.',
  );

  const onTerminal = launch(['stats'], { home, rows: 40 });
  await onTerminal.exit;
  expect(onTerminal.text).toContain('L L L L L L L L W W W W W W W W W W W L  ← latest');
  expect(onTerminal.text).toMatch(
    /4 or more under +·\n +1 to 3 under +█{10} 5\n[^]*8 or more over +█{4} 2/,
  );
});

test('hunts are no matches, and those with tips or given up stay out of the spread', async () => {
  const gaveUp = finishedHunt().another();
  gaveUp.giveUp();
  gaveUp.learnPar(20);
  gaveUp.score(0);
  const dailies = [1, 2, 3, 23, 24].map((day) =>
    finishedHunt({ date: `2026-12-${String(day).padStart(2, '0')}`, misses: 7 }),
  );
  store(home, finishedHunt(), finishedHunt({ tips: 2 }), gaveUp, ...dailies);
  const figures = await ann();
  expect(figures).toMatchObject({ games: 0, wins: 0, shots: 0, bestGame: null, recent: [] });
  expect(figures.hunts).toEqual({
    played: 8,
    recent: [-5, 2, 2, 2, 2, 2],
    recentAccuracy: Array(6).fill(0.9),
    spread: [
      { overPar: -5, count: 1 },
      { overPar: 2, count: 5 },
    ],
  });
  const { lines } = await stats();
  expect(lines.slice(0, 2)).toEqual([
    "Ann's record:",
    'Hunts on 8×8, open shapes: cleared 7, gave up 1, accuracy 90%, best 5 under par.',
  ]);
  expect(lines).toContain('Daily hunts: 5. Streak: 2 days. Longest: 3 days.');
  expect((await run(['games'], { home })).out).toMatch(
    /Ann, daily 2026-12-24 +22 shots, 2 over par[^]*gave up/,
  );
});

test('one game is no trend, and a stranger has no record', async () => {
  store(home, finishedHunt(), finishedMatch());
  expect((await stats()).out).not.toContain('Last');
  expect((await stats('--player', 'Zed')).out).toBe('Zed has finished no game.\n');
});

const standingOf = (game) =>
  describeStanding(game, storeIn(home).list().reverse(), identityOf('Ann'));

test.each([
  [{ misses: 2 }, 'won 2, lost 25', 'A personal best for Ann: 17 shots, down from 18.'],
  [{ misses: 3 }, 'won 2, lost 25', "Ann's best is 18 shots."],
  [{ tips: [1, 0] }, 'won 2, lost 25', 'A win with tips counts, but not as a personal best.'],
  [{ winner: 1 }, 'won 1, lost 26', "Ann's best is 18 shots."],
])('the end of %j gives the record and the best', (ending, record, best) => {
  store(home, finishedMatch({ misses: 3 }), ...times(25, () => finishedMatch({ winner: 1 })));
  store(
    home,
    finishedMatch({ rival: 'easy' }),
    finishedMatch({ names: ['Cy', 'Computer'] }),
    finishedHunt(),
  );
  expect(standingOf(finishedMatch(ending))).toEqual([
    `Against hard on 8×8, open shapes: ${record}.`,
    best,
  ]);
});

test('two friends get their score so far, and a game that counts for nobody leaves it', () => {
  store(
    home,
    finishedMatch(FRIENDS),
    finishedMatch({ ...FRIENDS, names: ['BOB', 'Ann'], winner: 1 }),
  );
  store(home, finishedMatch({ ...FRIENDS, names: ['Cy', 'Bob'] }));
  const game = finishedMatch({ ...FRIENDS, winner: 1 });
  expect(standingOf(game)).toEqual(['Games won so far: 1 by Bob, 2 by Ann.']);
  const uncredited = { ...game.outcome(), credited: undefined };
  expect(standingOf(Object.assign(game, { outcome: () => uncredited }))[0]).toBe(
    'Games won so far: 2 by Ann, 0 by Bob.',
  );
});

test('records under former names count as one player’s, under the present name', async () => {
  writeFileSync(join(home, 'settings.json'), '{"name":"Ann","formerNames":["Player 1"]}');
  store(home, finishedMatch(), finishedHunt({ date: '2026-12-24' }));
  store(home, finishedMatch({ names: ['player 1', 'Computer'] }));
  store(home, finishedHunt({ name: 'Player 1', date: TODAY }));
  const { players } = JSON.parse((await stats('--json')).out);
  expect(players).toMatchObject([{ name: 'Ann', games: 2, daily: { played: 2, streak: 2 } }]);
  expect((await stats('--player', 'Player 1')).out).toContain("Ann's record:");
});
