import { beforeAll, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { main } from '../../src/cli/main.js';
import { FakeSystem, newFolder } from '../support/fake-system.js';
import {
  ALL_CELLS,
  ANN_AND_BOB,
  ANN_WINS,
  annAgainst,
  BOBS_SLUGS,
  BOTH_SCATTER,
  savesIn,
  shotLines,
} from '../support/games.js';
import { run, start } from '../support/run.js';

const home = newFolder();
const json = async (args, options = { home }) =>
  JSON.parse((await run([...args, '--json'], options)).out);

beforeAll(async () => {
  await run(annAgainst('medium'), { home, input: ['scatter', 'ready', ...ALL_CELLS] });
  const practice = newFolder();
  await run(annAgainst('easy'), { home: practice, input: ['scatter', 'ready', 'quit'] });
  const { slugs } = JSON.parse(readFileSync(savesIn(practice)[0], 'utf8')).players[1];
  const cells = slugs.join(' ').split(' ');
  const miss = ALL_CELLS.find((cell) => !cells.includes(cell));
  await run(annAgainst('easy').with(2, 'ANN'), {
    home,
    input: ['scatter', 'ready', miss, ...cells],
  });
  await run(ANN_AND_BOB, { home, input: [...BOTH_SCATTER, 'tip', ...ANN_WINS] });
  await run(ANN_AND_BOB, { home, input: [...BOTH_SCATTER, 'A1', 'A2', 'quit'] });
});

test.each([
  ['plya', 'unknown command "plya"'],
  ['play --colour', "unknown option '--colour'"],
  ['play --\x1b[2J', "unknown option '--?[2J'"],
  ['play now', 'too many arguments'],
  ['play --computer expert', 'Choose from easy, medium, hard, nemesis.'],
  ['play --size 9', 'Choose from 8, 10, 12.'],
  ['hunt --shapes round', 'Choose from hidden, open.'],
  ['play --seed 1.5', 'Give a whole number'],
  ['play --seed 9007199254740992', 'Give a whole number'],
  ['play --player A --player B --player C', 'twice at most'],
  ['play --player A --player a', 'they need different names'],
  ['play --computer easy --player computer', 'they need different names'],
  ['simulate --games 0', 'from 1 to 100000'],
  ['simulate --games 100001', 'from 1 to 100000'],
  ['host --port 65536', 'is not a port from 0 to 65535'],
  ['host --bind=', 'is not an address'],
  ['join 127.0.0.1:0 BCDFGH', 'is not an address'],
  ['join 127.0.0.1 BCD', 'six letters and digits'],
])('battleslugs %j fails with one line', async (line, cause) => {
  const { status, out, err } = await run(line.split(' '));
  expect([status, out]).toEqual([1, '']);
  expect(err).toContain(cause);
  expect(err).toMatch(/^\P{Cc}+\n$/u);
});

test('help lists every command, and the version is the package’s', async () => {
  const { status, out } = await run(['--help']);
  expect(status).toBe(0);
  expect(out.match(/^ {2}[a-z]+/gm).join('')).toBe(
    '  play  daily  hunt  puzzle  resume  replay  games  stats  simulate  host  join  trekwars  help',
  );
  expect((await run(['--version'])).out).toBe(
    `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`,
  );
});

test('a report that cannot be written is a failure', async () => {
  const system = new FakeSystem(['games', '--json']);
  system.stdout._write = (_chunk, _encoding, done) => done(new Error('no space left'));
  expect([await main(system), system.stderr.text]).toEqual([
    1,
    expect.stringContaining('no space left'),
  ]);
});

test('FORCE_COLOR colours a pipe', async () => {
  expect((await run(['games'], { home, env: { FORCE_COLOR: '1' } })).out).toContain('\x1b[1mGame');
});

test('games lists the saves newest first, says where they are and shows no board', async () => {
  const { lines } = await run(['games'], { home });
  expect(lines.slice(1, 5).map((line) => line.split(/ {2,}/).slice(2).join(': '))).toEqual([
    'Ann v Bob: 2 shots in',
    'Ann v Bob: Ann won',
    'ANN v Computer (easy): ANN won',
    'Ann v Computer (medium): Computer won',
  ]);
  expect(lines).toContain(`Games are saved in ${home}`);
  const { folder, games } = await json(['games']);
  expect(folder).toBe(home);
  expect(games[0]).toEqual({
    id: expect.any(String),
    file: expect.stringContaining(games[0].id),
    savedAt: expect.any(String),
    rules: 'classic',
    players: ['Ann', 'Bob'].map((name) => ({
      name,
      role: 'person',
      shots: 1,
      hits: expect.any(Number),
      tips: 0,
    })),
    size: 12,
    shapes: 'hidden',
    placing: false,
    winner: null,
    credited: null,
    resigned: null,
    hunt: null,
    verdict: null,
    networkId: null,
  });
});

test('stats gives wins, hit rate, best game and the record against each level', async () => {
  const { games } = await json(['games']);
  const lost = games[3].players[0];
  const { players } = await json(['stats']);
  expect(players.map(({ name }) => name)).toEqual(['Ann', 'Bob']);
  expect(players[0]).toMatchObject({
    name: 'Ann',
    games: 3,
    wins: 2,
    shots: 25 + 26 + lost.shots,
    hits: 50 + lost.hits,
    hitPercentage: Number(((100 * (50 + lost.hits)) / (51 + lost.shots)).toFixed(1)),
    bestGame: { id: games[1].id, shots: 25 },
    against: {
      easy: { wins: 1, losses: 0 },
      medium: { wins: 0, losses: 1 },
      hard: { wins: 0, losses: 0 },
    },
  });
  expect((await run(['stats'], { home })).out).toMatch(
    /^Ann +3 +2 +[\d.]+% +26 shots +1-0 +0-1\nBob +1 +0 +0\.0% +- /m,
  );
});

test('games and stats are friendly when there is nothing to show', async () => {
  expect((await run(['games'])).out).toContain('There are no saved games.');
  expect((await run(['stats'])).out).toBe('No game has been finished yet.\n');
});

test('replay --json gives each chance, and accuracy, luck and worst shots that follow from them', async () => {
  const review = await json(['replay']);
  expect(review).toMatchObject({ rules: 'classic', winner: 'Ann', verdict: null });
  expect(review.players[1].slugs.flat()).toEqual(BOBS_SLUGS);
  expect(review.players[0].tips).toBe(1);
  expect(review.shots.map((shot) => shot.cell)).toEqual(ANN_WINS);
  for (const player of review.players) {
    const shots = review.shots.filter((shot) => shot.player === player.name);
    const sum = (valueOf) => shots.reduce((total, shot) => total + valueOf(shot), 0);
    const lost = (shot) => shot.best.chance - shot.chance;
    expect(shots.every((shot) => lost(shot) >= 0)).toBe(true);
    expect(player.luck).toBeCloseTo(player.hits - sum((shot) => shot.chance), 1);
    expect(player.accuracy).toBeCloseTo(
      sum((shot) => shot.chance) / sum((shot) => shot.best.chance),
      2,
    );
    const losses = player.worstShots.map((number) => lost(review.shots[number - 1]));
    expect(losses).toEqual(losses.toSorted((a, b) => b - a));
    expect(losses[0]).toBe(Math.max(...shots.map(lost)));
  }
});

test('a plain replay tells every shot, both boards and the race', async () => {
  const { status, out } = await run(['replay'], { home });
  expect(status).toBe(0);
  expect(shotLines(out).filter((line) => /^\d/.test(line))).toHaveLength(49);
  expect(out).toMatch(/^Ann: .* Lucky hits:(\n {2}\d+\. Ann .*: hit.*){1,3}\n\n/m);
  expect(out).toMatch(/^Bob: .* Worst shots:(\n {2}\d+\. Bob .*: miss.*){1,3}\n\n/m);
  expect(out).toMatch(
    /Ann's board:[^]*Bob's board:[^]*^1\. Ann fires at \w+: hit\. Chance [\d.]+%/m,
  );
  expect(out).toMatch(/none was better\./);
  expect(out).toMatch(/^Ann +▁.*█\nBob +▁+$/m);
});

test('an unfinished game is never replayed', async () => {
  const [{ id }] = (await json(['games'])).games;
  for (const flags of [[], ['--json']]) {
    const { status, out, err } = await run(['replay', id, ...flags], { home });
    expect([status, out]).toEqual([1, '']);
    expect(err).toContain('its boards are still secret');
  }
});

test('simulate prints the mean, the median, a histogram and the time per shot', async () => {
  const args = [
    'simulate',
    '--level',
    'medium',
    '--habit',
    'edge',
    '--games',
    '6',
    '--seed',
    '1',
    '--size',
    '8',
  ];
  const summary = await json(args);
  const { out, err } = await run(args);
  expect(summary).toMatchObject({ level: 'medium', habit: 'edge', games: 6, seed: 1 });
  expect(out).toContain(
    `mean ${summary.mean.toFixed(1)}, standard error ${summary.standardError.toFixed(2)}, median ${summary.median}`,
  );
  expect(out).toMatch(/^ *\d+-\d+ +█+ \d$[^]*Time per shot: mean [\d.]+ ms/m);
  expect(err).toBe('');
});

test('simulate takes a set-up, and sets nemesis on the corners trick', async () => {
  const args = 'simulate --level nemesis --habit corners --size 8 --shapes open --games 1';
  const summary = await json(args.split(' '));
  expect(summary).toMatchObject({ level: 'nemesis', habit: 'corners', size: 8, shapes: 'open' });
  expect(summary.max).toBeLessThan(45);
  expect((await run(args.split(' '))).out).toContain('habit corners, size 8, shapes open, seed');
});

test('simulate shows a progress bar on a terminal, and Ctrl-C clears it', async () => {
  const { system, exit } = start(['simulate', '--level', 'easy', '--games', '50', '--size', '8']);
  system.stderr.isTTY = true;
  system.stderr.on('text', (text) => text.includes('2%') && system.emit('SIGINT'));
  expect(await exit).toBe(130);
  expect(system.stderr.text).toMatch(/Playing █░+ 2%\r\r +\r$/);
});

test('a finished puzzle can be resumed, but not replayed', async () => {
  const home = newFolder();
  await run(['puzzle', '--seed', '1'], { home, input: ['resign'] });
  const errors = [['resume', savesIn(home)[0]], ['replay', savesIn(home)[0]], ['replay']].map(
    async (args) => (await run(args, { home })).err,
  );
  expect(await Promise.all(errors)).toEqual([
    '',
    'battleslugs: That game has no shots, so it has no replay.\n',
    `battleslugs: There is no finished game to replay in ${home}.\n`,
  ]);
});
