import { expect, test } from '@jest/globals';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { QUICK } from '../../../src/core/battleslugs/variant.js';
import { cellsOf } from '../../support/boards.js';
import { newFolder } from '../../support/fake-system.js';
import { shotLines } from '../../support/games.js';
import { launch, run } from '../../support/run.js';
import { until } from '../../support/until.js';

const HUNT = ['hunt', '--seed', '3', '--player', 'Ann'];
const DAILY = ['daily', '--date', '2026-01-02', '--player', 'Ann'];
const HUNTED = HuntGame.laid({ name: 'Ann', variant: QUICK, seed: 3 });
const SLUGS = cellsOf(HUNTED.boardOf(1));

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
  expect(out).not.toMatch(/\bown\b|wins|'s board|Par is/);
  expect(out).not.toContain(HUNTED.match.names[1]);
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
  await until(
    () => /^Par is \d+\.$/m.test(game.type('status\n').system.stdout.text),
    () => game.text,
  );
  await game.type('resign\n').sees(question);
  expect(await game.type('yes\n').exit).toBe(0);
  expect(game.text).not.toContain('accuracy');
});
