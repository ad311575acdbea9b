/**
 * These run the whole program. Unless a case says otherwise, Ann and Bob play with seed 7, and have
 * scattered their slugs. Bob has a segment on H12.
 */
import { describe } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Slug } from '../../src/core/battleslugs/slug.js';
import { chooseShot } from '../../src/index.js';
import { black } from '../support/cases.js';
import { click } from '../support/emulator.js';
import { newFolder } from '../support/fake-system.js';
import { ALL_CELLS, ANN_AND_BOB, ANN_WINS, BOTH_SCATTER, shotLines } from '../support/games.js';
import { inPlay } from '../support/network.js';
import { run } from '../support/run.js';
import { inBattle, shoot } from '../support/screens.js';

/** What matches on an 80×24 screen after these actions, in `play --player Ann --player Bob --seed 7` once both have scattered. */
async function onScreen(actions, pattern) {
  const game = await inBattle();
  try {
    for (const action of actions) await action(game);
    await game.sees(RegExp(pattern.source));
    return game.text.match(pattern);
  } finally {
    game.system.emit('SIGINT');
    await game.exit;
  }
}

/** An action: typing each square, and Enter. */
const fire = (squares) => (game) => game.type(shoot(squares));

/** An action: a click on this text, once it shows. */
const press = (label) => async (game) => {
  await game.sees(label);
  game.type(click(game.find(label)));
};

/** An action: waiting for this text. */
const wait = (text) => (game) => game.sees(text);

/** The 49 shots in which Ann hits every time, and Bob never. */
const annWins = () => ANN_WINS;

/** The lines of the win screen after those shots, with single spaces between columns. */
async function winScreen() {
  const pattern = /\w+ wins!|Shots +Hits +Hit %|\w+ +\d+ +\d+ +[\d.]+%/g;
  const lines = await onScreen([fire(annWins()), wait('wins!')], pattern);
  return lines.map((line) => line.replace(/ +/g, ' '));
}

/** The shots announced by `resume` with the second list of lines, after that game in plain mode had the first. */
async function resumed(before, after) {
  const home = newFolder();
  await run(ANN_AND_BOB, { home, input: [...BOTH_SCATTER, ...before] });
  return shotLines((await run(['resume'], { home, input: after })).out);
}

/** That game in plain mode, with a file where the folder of saves should be. */
async function unsaved(shots) {
  const home = join(newFolder(), 'a-file');
  writeFileSync(home, '');
  const { status, lines, err } = await run(ANN_AND_BOB, {
    home,
    input: [...BOTH_SCATTER, ...shots],
  });
  const warnings = err.match(/Cannot save/g).length;
  return { status, warnings, result: lines.find((line) => line.endsWith('wins!')) };
}

/** A game on loopback in which host and guest both fire row by row from A1. */
async function overNetwork() {
  const sides = Object.values(await inPlay());
  for (const side of sides) side.send(...ALL_CELLS);
  const statuses = await Promise.all(sides.map((side) => side.exit));
  const [hosts, guests] = sides.map((side) => shotLines(side.out).join());
  const verified = sides.map((side) => side.out.includes('Verified: '));
  return { statuses, sameShots: hosts === guests, verified };
}

/** The par that this hunt prints, less the rounded mean of `chooseShot('hard')` on its board with seeds 0 to 7. */
async function parLessMean(args) {
  const { out } = await run(args.split(' '), { input: ['A1', 'resign'] });
  const slugs = out
    .match(/(?<=lay on )[\w, ]+/g)
    .map((it) => Slug.parse(it.replaceAll(',', ''), 8));
  const options = { size: 8, shapes: slugs.map(({ shape }) => String(shape)) };
  let total = 0;
  for (let seed = 0; seed < 8; seed++) {
    const shots = [];
    let living = slugs.map(({ squares }) => squares.map(String));
    for (; living.flat().length > 0; total++) {
      const cell = chooseShot('hard', shots, seed, options);
      const struck = living.find((slug) => slug.includes(cell));
      shots.push({ cell, result: struck ? (struck.length > 1 ? 'hit' : 'kill') : 'miss' });
      living = living.map((slug) => slug.filter((other) => other !== cell));
    }
  }
  return Number(/^Par: (\d+)$/m.exec(out)[1]) - Math.round(total / 8);
}

describe('play', () => {
  /**
   * On the full screen, Ann hits H12. Bob clicks “My slugs”, and then “Show Bob's slugs”. What
   * state does each slug show?
   */
  black.valid(
    'SE-1 the button shows the state of each slug',
    () =>
      onScreen(
        [fire(['H12']), wait('Bob to fire'), press('My slugs'), press("Show Bob's slugs")],
        /\d\/5 alive/g,
      ),
    ['4/5 alive', '5/5 alive', '5/5 alive', '5/5 alive', '5/5 alive'],
    'B10',
  );
  /**
   * On the full screen, Ann hits 25 times running, and Bob misses 24 times. What does the win
   * screen say?
   */
  black.valid(
    'SE-2 the win screen',
    () => winScreen(),
    ['Ann wins!', 'Shots Hits Hit %', 'Ann 25 25 100.0%', 'Bob 24 0 0.0%'],
    'B11',
  );
  /** On the full screen, Ann types `A13` and Enter. How does the message begin? */
  black.invalid(
    'SE-3 a square off the board',
    () => onScreen([fire(['A13'])], /There is no row "13"/g),
    ['There is no row "13"'],
    'G2',
  );
  /**
   * A file stands where the folder of saves should be, and a whole game is played. What are the
   * exit status, the number of warnings and the result?
   */
  black.invalid(
    'SE-4 nowhere to save',
    () => unsaved(annWins()),
    { status: 0, warnings: 1, result: 'Ann wins!' },
    'G2',
  );
});

describe('resume', () => {
  /** Ann fires at H12 and the game is quit. It is resumed, and A1 is typed. */
  black.valid('SE-5 the turn is kept', () => resumed(['H12', 'quit'], ['A1']), [
    'Bob fires at A1: miss.',
  ]);
  /**
   * Ann fires at H12 and Bob at A1. The game is resumed, and Ann types H12 again. Which shots are
   * announced?
   */
  black.invalid(
    'SE-6 a square fired at before the break',
    () => resumed(['H12', 'A1'], ['H12']),
    [],
    'B16',
  );
});

describe('host, join', () => {
  /**
   * A host and a guest on loopback both fire row by row from A1, to the end. How does each exit, do
   * they report the same shots, and does each verify the other's board?
   */
  black.valid('SE-7 a whole game', () => overNetwork(), {
    statuses: [0, 0],
    sameShots: true,
    verified: [true, true],
  });
});

describe('hunt', () => {
  /**
   * `hard` clears the board of `hunt --seed 1` with seeds 0 to 7. By how much does the printed par
   * differ from its rounded mean?
   */
  black.valid('SE-8 par', () => parLessMean('hunt --seed 1'), 0, 'B22');
});
