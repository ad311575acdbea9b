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

// The release gave Ann and Bob each a network game in which their name was that of the remote seat.
test('stats --json keeps every released field', async () => {
  const [ann, bob] = structuredClone(RELEASE.json.stats.players);
  Object.assign(ann, { games: 6, shots: 90, hits: 25, hitPercentage: 27.8 });
  ann.setups.find(({ rival, size }) => rival === 'person' && size === 12).losses = 0;
  ann.recent = ann.recent.filter(({ id }) => id !== 'save-v1-network');
  bob.games = 3;
  bob.setups = bob.setups.filter(({ shapes }) => shapes !== 'open');
  bob.recent = bob.recent.filter(({ id }) => id !== 'save-v2-network');
  const remote = (name, id) => ({ name: `${name} (opponent)`, games: 1, recent: [{ id }] });
  expect(await jsonOf('stats')).toMatchObject({
    players: [ann, bob, remote('Ann', 'save-v1-network'), remote('Bob', 'save-v2-network')],
  });
});

test('stats starts with its released table, less the level that nobody played', async () => {
  const { lines } = await run(['stats'], { home: releasedFolder() });
  const cells = (rows) => rows.map((row) => row.split(/ {2,}/));
  const [heading, ann, bob] = cells(RELEASE.league).map((row) => row.slice(0, -1));
  expect(cells(lines.slice(0, 3))).toEqual([
    heading,
    ann.with(1, '6').with(3, '27.8%'),
    bob.with(1, '3'),
  ]);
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
