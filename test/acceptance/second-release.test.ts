import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from '@jest/globals';
import { setDate } from '../support/clock.js';
import { newFolder } from '../support/fake-system.js';
import { savesIn } from '../support/games.js';
import { run } from '../support/run.js';

// The fixture was recorded from release 8cd8917, and is never recorded again.
const FIXTURES = new URL('../fixtures/', import.meta.url);
const RELEASE = JSON.parse(readFileSync(new URL('second-release.json', FIXTURES)));
const RECORDED_ON = '2026-12-29T12:00';
const LINE_FOR_SCRIPTS = / fires at | wins!$|: \d+ shots, .*%$|^Par: /;

/** The data folder from which the release printed its JSON. */
function releasedFolder() {
  const home = newFolder();
  for (const folder of ['finished', 'unfinished']) mkdirSync(join(home, folder));
  for (const [file, text] of Object.entries(RELEASE.saves)) writeFileSync(join(home, file), text);
  for (const file of readdirSync(FIXTURES).filter((name) => /^save-v[12]\b/.test(name)))
    copyFileSync(new URL(file, FIXTURES), join(home, 'finished', file));
  return home;
}

async function jsonOf(...args) {
  setDate(RECORDED_ON);
  const home = releasedFolder();
  const { out, err } = await run([...args, '--json'], { home });
  expect(err).toBe('');
  return JSON.parse(out, (_key, value) =>
    typeof value === 'string' && value.startsWith(home)
      ? value.replace(home, 'HOME').replaceAll(sep, '/')
      : value,
  );
}

test.each(RELEASE.hunts)('$command has its released board and par', async (recorded) => {
  setDate(RECORDED_ON);
  const home = newFolder();
  const { lines } = await run(recorded.command.split(' '), { home, input: ['resign'] });
  const { players } = JSON.parse(readFileSync(savesIn(home)[0], 'utf8'));
  expect(players[1].slugs).toEqual(recorded.slugs);
  expect(lines).toContain(`Par: ${recorded.par}`);
});

test.each(RELEASE.games)('$command prints its released lines for scripts', async (recorded) => {
  setDate(RECORDED_ON);
  const { lines } = await run(recorded.command.split(' '), { input: recorded.input.split('; ') });
  expect(lines.filter((line) => LINE_FOR_SCRIPTS.test(line))).toEqual(recorded.lines);
});

test('games --json keeps every released field', async () => {
  // The release named the board as the winner of a hunt that was given up. Nobody wins one.
  const corrected = (game) =>
    game.hunt && game.resigned ? { ...game, winner: null, credited: null } : game;
  const { folder, games } = RELEASE.json.games;
  expect(await jsonOf('games')).toMatchObject({ folder, games: games.map(corrected) });
});

test('stats --json keeps every released field', async () => {
  expect(await jsonOf('stats')).toMatchObject(RELEASE.json.stats);
});

test('stats starts with its released table', async () => {
  const { lines } = await run(['stats'], { home: releasedFolder() });
  expect(lines.slice(0, RELEASE.league.length)).toEqual(RELEASE.league);
});

test.each(RELEASE.json.replays)('replay --json of $id keeps every released field', async (old) => {
  // Chances are estimates that a release may improve, so only their presence is pinned.
  const number = expect.any(Number);
  const figures = { accuracy: number, expectedHits: number, luck: number };
  const estimates = { chance: number, best: { cell: expect.any(String), chance: number } };
  const now = await jsonOf('replay', old.id);
  expect(now).toMatchObject({
    ...old,
    players: old.players.map((each) => ({ ...each, ...figures, worstShots: expect.any(Array) })),
    shots: old.shots.map((shot) => ({ ...shot, ...estimates })),
  });
});
