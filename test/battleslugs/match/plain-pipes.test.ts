import { expect, test } from '@jest/globals';
import {
  ALL_CELLS,
  ANN_AND_BOB,
  ANN_WINS,
  annAgainst,
  ANNS_MISSES,
  ANNS_SLUGS,
  BOBS_MISSES,
  BOBS_SLUGS,
  BOTH_SCATTER,
  shotLines,
} from '../../support/games.js';
import { run, start } from '../../support/run.js';

const battle = (lines, args = []) =>
  run([...ANN_AND_BOB, ...args], { input: [...BOTH_SCATTER, ...lines, 'quit'] });
const placing = (lines) => run(ANN_AND_BOB, { input: [...lines, 'quit'] });

test('a whole piped game announces each shot once, then the result', async () => {
  const { status, out, lines, err } = await battle(ANN_WINS);
  expect([status, err]).toEqual([0, '']);
  expect(shotLines(out)).toHaveLength(49);
  expect(lines).toEqual(
    expect.arrayContaining([
      `Ann fires at ${BOBS_SLUGS[0]}: hit.`,
      `Bob fires at ${BOBS_MISSES[0]}: miss.`,
      `Ann fires at ${BOBS_SLUGS[4]}: hit, slug killed.`,
    ]),
  );
  expect(out).toContain(
    '\nAnn wins!\nAnn: 25 shots, 25 hits, 100.0%\nBob: 24 shots, 0 hits, 0.0%\n',
  );
  expect(out.slice(0, out.indexOf("Ann's board:"))).not.toContain('A  B  C');
  expect(out).not.toContain('\x1b');
});

test('a byte-order mark, CRLF, blank lines and letter case change nothing', async () => {
  const clean = await battle(ANN_WINS);
  const shots = ANN_WINS.map((cell, at) => (at % 2 ? ` Fire  ${cell.toLowerCase()}` : cell));
  const input = `\ufeff${[...BOTH_SCATTER.map((word) => word.toUpperCase()), ...shots].join('\r\n\r\n')}`;
  expect((await run(ANN_AND_BOB, { input })).out).toBe(clean.out);
});

test('with no command and no terminal it plays in lines, with default names', async () => {
  const { lines } = await run([], { input: [...BOTH_SCATTER, 'b 7', 'Ｂ７', 'quit'] });
  expect(shotLines(lines.join('\n')).map((line) => line.split(':')[0])).toEqual([
    'Player 1 fires at B7',
    'Player 2 fires at B7',
  ]);
});

test('input that ends before the game does is a failure with one message', async () => {
  const { status, err, out } = await run(ANN_AND_BOB, { input: ['scatter'] });
  expect([status, err]).toEqual([1, 'battleslugs: The input ended before the game did.\n']);
  expect(out).toContain('To go on: battleslugs resume\n');
});

test('placing in lines: place, rotate, undo, look, and refusals that change nothing', async () => {
  const { out, status } = await placing([
    'undo',
    'place f6',
    'f6',
    'slugs',
    'map',
    'undo',
    'rotate',
    'ready',
    'rotate now',
    'place',
    'tip',
    '?',
  ]);
  expect(status).toBe(0);
  const expected = [
    'There is no slug to take back.',
    'Slug 1 lies on F6, ',
    'That would overlap slug 1 at F6.',
    'Slug 5 goes from its head',
    '@1',
    'Slug 1 is taken back.',
    'Not yet: 5 slugs to place.',
    'Type it like this: rotate\n',
    'Type it like this: place B3\n',
    '"tip" is not a command just now.',
    'B3 or place B3',
  ];
  expected.reduce((from, text) => {
    expect(out.slice(from)).toContain(text);
    return out.indexOf(text, from);
  }, 0);
});

test('the stated range for the head is exactly where the slug fits', async () => {
  const [, first, last] = /fits anywhere from (\w+) to (\w+)\./.exec((await placing([])).out);
  const { out } = await placing([first, 'undo', last, 'undo', 'A1', 'L12']);
  expect(out).toContain(`Slug 1 lies on ${first},`);
  expect(out).toContain(`Slug 1 lies on ${last},`);
  expect(out).toContain('the slug would hang off the board.');
});

test('A1 then a1 is refused, costs no turn and is not counted', async () => {
  const { out } = await battle(['A1', 'A2', 'a1', 'A3']);
  expect(out).toContain('Already fired at A1');
  expect(shotLines(out).map((line) => line.split(':')[0])).toEqual([
    'Ann fires at A1',
    'Bob fires at A2',
    'Ann fires at A3',
  ]);
});

test('M1, A0, A13, an escape sequence and a 1 MB line each get a short refusal', async () => {
  const { out } = await battle(['M1', 'A0', 'A13', '\x1b[2J', 'x'.repeat(2 ** 20)]);
  expect(out.split('Ann to fire.\n')[1].split('\n').slice(0, 5)).toEqual([
    'There is no column "M": columns run from A to L.',
    'There is no row "0": rows run from 1 to 12.',
    'There is no row "13": rows run from 1 to 12.',
    '"?[2J" is not a square such as B7.',
    'That line is too long to be a command.',
  ]);
});

test('thousands of lines sent at once are all read', async () => {
  const { out } = await battle([...Array(3000).fill('row 1'), 'A1']);
  expect(out.match(/^Row 1: nothing fired at yet\.$/gm)).toHaveLength(3000);
  expect(shotLines(out)).toHaveLength(1);
});

test('row, column and slugs tell the whole position in sentences', async () => {
  const [hit, miss] = [BOBS_SLUGS[0], ANNS_MISSES[0]];
  const { out } = await battle([
    hit,
    ANNS_SLUGS[0],
    miss,
    BOBS_MISSES[0],
    `row ${hit.slice(1)}`,
    `COLUMN ${miss[0]}`,
    'row 13',
    'slugs',
    'map',
  ]);
  expect(out).toMatch(new RegExp(`^Row ${hit.slice(1)}: hit at ${hit};.* not fired at `, 'm'));
  expect(out).toMatch(new RegExp(`^Column ${miss[0]}: .*miss at ${miss}; not fired at `, 'm'));
  expect(out).toContain('There is no row "13"');
  expect(out).toContain(`Slug 1, 4 of 5 alive: ${ANNS_SLUGS[0]} dead, ${ANNS_SLUGS[1]} alive,`);
  expect(out).toContain('Bob has 5 slugs left.');
});

test('a tip names the best square, and the result counts it once a shot', async () => {
  const { out } = await battle(['tip', 'tip', ...ANN_WINS]);
  expect(out).toMatch(/^Tip: the best square is [A-L]\d+, with a \d+% chance of a hit\.$/m);
  expect(out).toContain('Tips taken: Ann 1, Bob 0.');
});

test('salvo in lines says how many shots are left', async () => {
  const { out } = await battle([...BOBS_SLUGS.slice(0, 5), 'slugs'], ['--rules', 'SALVO']);
  expect(out).toContain('Ann to fire, 1 shot left.');
  expect(out).toContain('Bob to fire, 4 shots left.');
  expect(out).toContain('Slug 1, dead:');
});

test.each(['classic', 'salvo', 'streak'])(
  'a seeded %s game against the computer ends, and repeats',
  async (rules) => {
    const play = () =>
      run([...annAgainst('medium'), '--rules', rules], {
        input: ['scatter', 'ready', ...ALL_CELLS],
      });
    const { status, out } = await play();
    expect(status).toBe(0);
    expect(out).toMatch(/^Computer wins!\nAnn: .*\nComputer: \d+ shots, 25 hits, /m);
    expect((await play()).out).toBe(out);
  },
);

test('without a seed, two games are dealt differently', async () => {
  const deal = async () => (await run(['play'], { input: ['slugs', 'quit'] })).out;
  expect(await deal()).not.toBe(await deal());
});

test('--ascii leaves no other character in the output', async () => {
  const { out } = await battle(['tip', 'map', 'slugs', ...ANN_WINS], ['--ascii']);
  expect(out).toMatch(/^[\n -~]+$/);
});

test.each([
  ['EPIPE', 0, ''],
  ['EIO', 129, ''],
  ['ENOSPC', 1, 'battleslugs: Something went wrong: Error: write failed\n'],
])(
  'an output error %s ends the game with status %i and no stack trace',
  async (code, status, message) => {
    const game = start(ANN_AND_BOB);
    await game.says('hide your five slugs');
    game.system.stdout.emit('error', Object.assign(new Error('write failed'), { code }));
    expect([await game.exit, game.system.stderr.text]).toEqual([status, message]);
  },
);

test('input that cannot be read is a failure with one message', async () => {
  const game = start(ANN_AND_BOB);
  await game.says('hide your five slugs');
  game.system.stdin.destroy(new Error('read failed'));
  expect([await game.exit, game.system.stderr.text]).toEqual([
    1,
    'battleslugs: Something went wrong: Error: read failed\n',
  ]);
});
