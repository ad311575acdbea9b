import { expect, test } from '@jest/globals';
import { newFolder } from '../../support/fake-system.js';
import { shotLines } from '../../support/games.js';
import { huntCells } from '../../support/hunts.js';
import { launch, run } from '../../support/run.js';

const HUNT = ['hunt', '--seed', '3', '--player', 'Ann'];
const DAILY = ['daily', '--date', '2026-01-02', '--player', 'Ann'];
const SLUGS = huntCells(3);

test('a hunt is introduced, announced as a match is, and names no opponent', async () => {
  const looks = ['help', 'status', 'shapes', 'slugs', 'map', 'col b'];
  const input = [...SLUGS.slice(0, -1), ...looks, 'tip', SLUGS.at(-1)];
  const { out, status, lines } = await run(HUNT, { input });
  expect(status).toBe(0);
  expect(lines[0]).toBe(
    'Ann, find the three slugs hidden in A1 to H8, in as few shots as you can.',
  );
  expect(shotLines(out)).toHaveLength(15);
  expect(out).toMatch(/^Ann: 15 shots, 15 hits, 100\.0%\nPar: \d+$/m);
  expect(out).toMatch(/^Your play: accuracy \d+%, luck \+\d+ hits\.$/m);
  expect(out).toContain('\n1 slug left.\n');
  expect(out).toContain(`Slug 1, dead, lay on ${SLUGS.slice(0, 5).join(', ')}.`);
  expect(out).not.toMatch(/\bown\b|wins|'s board|garden/);
  expect(out).toContain(`\nPar is ${/^Par: (\d+)$/m.exec(out)[1]}.\n`);
});

test('the daily offers no tip, says why it gives none, and is recapped by its date', async () => {
  const home = newFolder();
  const { out } = await run(DAILY, { home, input: ['help', 'tip', 'A1', 'quit'] });
  expect(out).toContain('The daily hunt for 2026-01-02: one try, and no tips.');
  expect(out).toContain('Tips are off in the daily hunt.');
  expect(out).not.toMatch(/^tip/m);
  const { lines } = await run(DAILY, { home, input: ['quit'] });
  expect(lines[0]).toBe('Resuming the daily hunt for 2026-01-02: 8 by 8, open shapes.');
});

test('a free hunt can be resumed, given up and replayed', async () => {
  const home = newFolder();
  await run([...HUNT, '--size', '10'], { home, input: ['J10', 'quit'] });
  const { out } = await run(['resume'], { home, input: ['resign'] });
  expect(out).toMatch(/^Resuming the hunt: 10 by 10, open shapes\.[^]*^Ann gave up\.$/m);
  expect((await run(['replay'], { home })).out.match(/board:/g)).toHaveLength(1);
});

test.each([
  [HUNT, 'Give up this hunt? Type yes or no.'],
  [DAILY, 'Give up this hunt? There is no second try. Type yes or no.'],
])('a person hears par in status, and is asked before giving up %j', async (args, question) => {
  const game = launch([...args, '--plain'], { rows: 60 });
  await game.type('status\n').sees(/^Par is \d+\.$/m);
  await game.type('resign\n').sees(question);
  expect(await game.type('yes\n').exit).toBe(0);
  expect(game.text).not.toContain('accuracy');
});

/** What a hunt with seed 5 says in answer to the last of some commands. */
async function answerTo(commands, ...flags) {
  const say = async (input) =>
    (await run(['hunt', '--seed', '5', ...flags], { input: [...input, 'quit'] })).lines.filter(
      (line) => line && !line.startsWith('The game is saved.'),
    );
  return (await say(commands)).slice((await say(commands.slice(0, -1))).length);
}

test.each([
  [['around a1'], ['Around A1: nothing fired at yet.']],
  [['B2', 'around A1'], ['Around A1: miss at B2; not fired at B1, A2.']],
  [
    ['F1', 'E1', 'F2', 'G3', 'F3', 'G2', 'around F2'],
    ['Around F2: kill at F3; hit at E1, F1, G3; miss at G2; not fired at G1, E2, E3.'],
  ],
  [['around Z9'], ['There is no column "Z": columns run from A to H.']],
  [['A3', 'row 3'], ['Row 3: hit at A3; not fired at B3, C3, D3, E3, F3, G3, H3.']],
  [
    ['shape 2'],
    [
      'As shown, shape 2 goes from its head up-right, up, right, right.',
      'Turned right, shape 2 goes from its head down-right, right, down, down.',
      'Turned half round, shape 2 goes from its head down-left, down, left, left.',
      'Turned left, shape 2 goes from its head up-left, left, up, up.',
    ],
  ],
  [['shape 4'], ['There is no shape "4": shapes run from 1 to 3.']],
  [['shape two'], ['There is no shape "two": shapes run from 1 to 3.']],
  [
    ['F1', 'E1', 'F2', 'G3', 'F3', 'status'],
    [
      'Par is 23.',
      'Player 1 has taken 5 shots, with 5 hits and 1 of 3 slugs killed.',
      "None of Player 1's hits is on a living slug.",
      'Player 1 to fire.',
    ],
  ],
])('%j is answered with %j', async (commands, answer) => {
  expect(await answerTo(commands)).toEqual(answer);
});

test('shape gives nothing away while the shapes are hidden', async () => {
  expect(await answerTo(['shape 1'], '--shapes', 'hidden')).toEqual([
    'The shapes are hidden in this game.',
  ]);
});

test('a shape is called dead once, and is then left off the map', async () => {
  const kill = ['F1', 'E1', 'F2', 'G3', 'F3'];
  expect(await answerTo(kill)).toEqual([
    'Player 1 fires at F3: hit, slug killed.',
    'Shape 1 must be dead.',
  ]);
  expect(await answerTo([...kill, 'A1'])).toEqual(['Player 1 fires at A1: miss.']);
  expect((await answerTo([...kill, 'map'])).join()).toMatch(/^Shape 2:.*Shape 3:/);
});

test('the map shows the heat of a tip only until the next shot', async () => {
  expect((await answerTo(['tip', 'map'])).join()).toContain('likely');
  expect((await answerTo(['tip', 'A1', 'map'])).join()).not.toContain('likely');
});

test('a tip and the review use the odds of a board that was laid by chance', async () => {
  const home = newFolder();
  const shots = 'C3 C6 F6 G7 E7 G4 F5 G5 F3 D2 E3 E2 C1 F7 F8 G8 D8 C5 C4'.split(' ');
  const input = [...shots, 'tip', 'D4', 'resign'];
  const { lines } = await run(['hunt', '--seed', '52'], { home, input });
  expect(lines).toContain('Tip: the best square is D4, with a 68% chance of a hit.');
  const review = JSON.parse((await run(['replay', '--json'], { home })).out);
  expect(review.shots[19]).toMatchObject({ cell: 'D4', chance: 0.68, best: { cell: 'D4' } });
  expect(review.players[0].worstShots).not.toContain(20);
});

test('a hunt given up before any shot has no winner, no accuracy and no run of shots', async () => {
  const home = newFolder();
  const { out } = await run(HUNT, { home, input: ['resign'] });
  expect(out).toContain('open shapes\nGave up without a shot\nbattleslugs hunt --size 8');
  expect(out).not.toMatch(/accuracy|No shots/i);
  const json = async (command) => JSON.parse((await run([command, '--json'], { home })).out);
  const result = { winner: null, resigned: 'Ann' };
  expect((await json('games')).games).toMatchObject([result]);
  expect(await json('replay')).toMatchObject(result);
  expect((await run(['games'], { home })).out).toMatch(/ gave up$/m);
});
