import { expect, test } from '@jest/globals';
import { newFolder } from '../../support/fake-system.js';
import {
  ANN_AND_BOB,
  annAgainst,
  ANNS_MISSES,
  ANNS_SLUGS,
  BOBS_MISSES,
  BOBS_SLUGS,
  BOTH_SCATTER,
  savesIn,
  shotLines,
} from '../../support/games.js';
import { launch, run } from '../../support/run.js';

const QUICK = ['--size', '8', '--shapes', 'open'];
const DRAWING = /[·←-↙░▒▓█@]/;
const RESULT_LINE = /^\w+: \d+ shots/m;

const battle = (lines, { args = [], home } = {}) =>
  run([...ANN_AND_BOB, ...args], { home, input: [...BOTH_SCATTER, ...lines, 'quit'] });
/** Ann fires at these, and Bob misses in between. */
const annFires = (cells) => cells.flatMap((cell, at) => [cell, BOBS_MISSES[at]]);
const slugsIn = (out) =>
  [...out.matchAll(/^Slug \d lies on (.*)\.$/gm)].map(([, cells]) => cells.split(', '));

test('status gives the score, the turn and the open hits, in no form that scripts read', async () => {
  const { out } = await battle([
    ...annFires([...BOBS_SLUGS.slice(0, 5)]),
    'status',
    ...[BOBS_SLUGS[24], BOBS_MISSES[9]],
    'status',
    ANNS_MISSES[0],
    'status',
  ]);
  expect(out).toContain(
    [
      'Ann has taken 5 shots, with 5 hits and 1 of 5 slugs killed.',
      'Bob has taken 5 shots, with 0 hits and 0 of 5 slugs killed.',
      "None of Ann's hits is on a living slug.",
      'Ann to fire.',
    ].join('\n'),
  );
  expect(out).toContain(`Ann's hits that may be on a living slug: ${BOBS_SLUGS[24]}.\n`);
  expect(out).toContain('0 of 5 slugs killed.\nBob to fire.\n');
  expect(out).not.toMatch(RESULT_LINE);
  expect(shotLines(out)).toHaveLength(13);
});

test('nothing is drawn until map is asked for', async () => {
  const input = [
    'rotate',
    'f6',
    'slugs',
    ...BOTH_SCATTER,
    'tip',
    'slugs',
    'shapes',
    'status',
    'resign',
  ];
  const { out, status } = await run([...ANN_AND_BOB, '--shapes', 'open'], { input });
  expect([status, DRAWING.exec(out)]).toEqual([0, null]);
});

test('map marks the dead hits, shades a tip only until the shot, and can show your own board', async () => {
  const { out } = await battle([
    ...annFires(BOBS_SLUGS.slice(0, 5)),
    'tip',
    'map',
    BOBS_SLUGS[24],
    ANNS_SLUGS[0],
    'map',
    'map own',
    'map bob',
  ]);
  const [, shaded, plain, own] = out
    .split(/^ +A {2}B .*$/m)
    .map((part) => part.split('\n').slice(1, 13).join('\n'));
  expect([shaded.match(/x/g).length, shaded.match(/◆/g).length]).toEqual([4, 1]);
  expect(plain).toContain('(X)');
  expect(plain).not.toMatch(/[◆░@]/);
  expect(own.match(/[@X]\d/g).sort()).toEqual(['@2', '@3', '@4', '@5', 'X1']);
  expect(out).toContain('Type it like this: map, or map own');
});

test('a tip names the next likeliest squares, and none that was fired at', async () => {
  const { out } = await battle([...annFires(BOBS_SLUGS.slice(0, 2)), 'tip']);
  const [tip] = /^Tip: .*\nNext come .*$/m.exec(out);
  const named = tip.match(/\b[A-L]\d+/g);
  const chances = tip.match(/\d+(?=%)/g).map(Number);
  expect(new Set([...named, ...BOBS_SLUGS.slice(0, 2)]).size).toBe(6);
  expect(chances).toEqual(chances.toSorted((one, other) => other - one));
});

test('hidden shapes stay hidden', async () => {
  const { out } = await battle(['shapes']);
  expect(out).toContain('The shapes are hidden in this game.');
  expect(out).not.toContain('Shape 1');
});

test('open shapes are said before the first shot of each player, and ticked off once', async () => {
  const [, , , first] = slugsIn((await battle([], { args: QUICK })).out);
  const fired = first.flatMap((cell, at) => [cell, `A${at + 1}`]);
  const { out } = await battle([...fired, 'shapes', 'map', 'I1', 'H8', 'H8'], { args: QUICK });
  expect(out).toMatch(
    /^Bob's shapes, .*\n(?:Shape \d goes .*\n){3}.*\nAnn to fire\.\nAnn fires .*\nAnn's shapes, /m,
  );
  expect(out.match(/^Shape \d(?: must be dead|, dead|:)/gm)).toEqual([
    'Shape 1 must be dead',
    'Shape 1, dead',
    'Shape 2:',
    'Shape 3:',
  ]);
  expect(out).toContain('columns run from A to H');
});

test('a script resigns with no line spent, even on its last line', async () => {
  const { out, status, err } = await run(ANN_AND_BOB, {
    input: [...BOTH_SCATTER, 'A1', 'resign'].join('\n'),
  });
  expect([status, err]).toEqual([0, '']);
  expect(out).toMatch(/^Ann wins!\nAnn: 1 shots, .*\nBob: 0 shots, 0 hits, 0\.0%$/m);
});

test('a person is asked before resigning, and any other line withdraws the question', async () => {
  const game = launch([...annAgainst('easy'), '--plain'], { rows: 60 });
  await game
    .type('scatter\nready\nresign\n')
    .sees('Ann, resign and let Computer win? Type yes or no.');
  await game.type('no\n').sees('Play on, then.');
  await game.type('resign\nA1\nyes\n').sees('"yes" is not a command');
  expect(await game.type('resign\nY\n').exit).toBe(0);
  expect(game.text).toMatch(/^Computer wins!\nAnn: 1 shots/m);
});

test("a person is told their record at the end, but a script's output does not depend on it", async () => {
  const home = newFolder();
  const input = ['scatter', 'ready', 'A1', 'resign'];
  const first = await run(annAgainst('easy'), { home, input });
  expect((await run(annAgainst('easy'), { home, input })).out).toBe(first.out);
  const game = launch([...annAgainst('easy'), '--plain'], { home, rows: 60 });
  await game.type([...input, 'yes', ''].join('\n')).exit;
  expect(game.text).toMatch(/resigned\.\n.*\b3\b/);
  expect(savesIn(home).length).toBeGreaterThanOrEqual(3);
});

test('the end of a game against nemesis says what it knew', async () => {
  const { out } = await run(annAgainst('nemesis'), { input: ['scatter', 'ready', 'resign'] });
  expect(out).toContain('What nemesis knew: It had seen none of your boards');
});

test('resume recaps a battle, and repeats no line that scripts read', async () => {
  const home = newFolder();
  await battle([BOBS_SLUGS[0]], { home });
  const { out } = await run(['resume'], { home, input: ['quit'] });
  expect(out).toContain(
    [
      'Resuming Ann against Bob: 12 by 12, hidden shapes, classic rules.',
      `Ann's last shot was ${BOBS_SLUGS[0]}: hit.`,
      'Ann has taken 1 shot, with 1 hit and 0 of 5 slugs killed.',
    ].join('\n'),
  );
  expect([shotLines(out), RESULT_LINE.test(out)]).toEqual([[], false]);
});

test('resume says which slugs are already down', async () => {
  const home = newFolder();
  const [placed] = slugsIn((await run(ANN_AND_BOB, { home, input: ['f6', 'quit'] })).out);
  expect(slugsIn((await run(['resume'], { home, input: ['quit'] })).out)).toEqual([placed]);
});

test('status, while placing, says again what to do next', async () => {
  const { out } = await run(annAgainst('easy'), { input: ['scatter', 'status', 'quit'] });
  expect(out.match(/Type ready to confirm/g)).toHaveLength(2);
});

test("the computer's level is named when a game starts, and when it is resumed", async () => {
  const home = newFolder();
  const started = await run(annAgainst('medium'), {
    home,
    input: ['scatter', 'ready', 'A1', 'quit'],
  });
  const resumed = await run(['resume'], { home, input: ['quit'] });
  for (const { lines } of [started, resumed])
    expect(lines[0]).toBe("The computer's level is medium.");
  expect((await battle([])).out).not.toContain('level');
});

test("around reads out a square's neighbours on the board of the player to fire", async () => {
  const { out } = await battle(['H12', 'A1', 'G11', 'around A2', 'A2', 'around H11', 'around M1']);
  expect(out.match(/^Around .*/gm)).toEqual([
    'Around A2: miss at A1; not fired at B1, B2, A3, B3.',
    'Around H11: hit at H12; miss at G11; not fired at G10, H10, I10, I11, G12, I12.',
  ]);
  expect(out).toContain('There is no column "M"');
});

test("shape gives one of the opponent's shapes in each turn, unless they are hidden", async () => {
  const { out } = await battle(['shape 2', 'A1', 'shape 2', 'shape 4'], { args: QUICK });
  const listed = out.match(/(?<=^Shape 2 )goes .*/gm);
  expect(out.match(/(?<=^As shown, shape 2 )goes .*/gm)).toEqual(listed);
  expect(new Set(listed).size).toBe(2);
  expect(out.match(/^Turned .*, shape 2 goes/gm)).toHaveLength(6);
  expect(out).toContain('There is no shape "4": shapes run from 1 to 3.');
  expect((await battle(['shape 2'])).out).toContain('The shapes are hidden in this game.');
});
