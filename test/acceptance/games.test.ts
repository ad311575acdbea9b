/**
 * These run the whole program in plain mode. Unless a case says otherwise, Ann and Bob play with
 * seed 7, and fire once both have scattered their slugs. Bob's first slug then lies on H12, I12,
 * I11, I10 and J9.
 */
import { describe } from '@jest/globals';
import { black } from '../support/cases.js';
import { ANN_AND_BOB, ANN_WINS, BOTH_SCATTER } from '../support/games.js';
import { run } from '../support/run.js';

const linesOf = (text) => text.split(', ');

/** The lines that match, from `battleslugs` with these arguments and these lines of input. */
async function printed(args, input, pattern) {
  const { lines } = await run(args.split(' '), { input: linesOf(input) });
  return lines.filter((line) => pattern.test(line));
}

/** The same, from `play --player Ann --player Bob --seed 7`. */
const placing = (input, pattern) => printed(ANN_AND_BOB.join(' '), input, pattern);

/** The same, once both have scattered their slugs. Bob's first lies on H12, I12, I11, I10 and J9. */
const firing = (input, pattern, flags = []) =>
  printed([...ANN_AND_BOB, ...flags].join(' '), [...BOTH_SCATTER, input].join(', '), pattern);

/** The input in which Ann hits 25 times running, and Bob misses 24 times. */
const annWins = () => ANN_WINS.join(', ');

/** Whether two runs with these arguments print the same. */
async function repeats(args, input) {
  const once = async () => (await printed(args, input, /^(Slug|Shape) /)).join();
  return (await once()) === (await once());
}

/** The exit status and stderr of a run. */
const ending = (args, input = '') => run(args.split(' '), { input });

describe('play', () => {
  /** Two games are started with no seed. Are their slugs the same? */
  black.valid(
    'GA-1 each run has a deal of its own',
    () => repeats('play', 'F6, scatter, quit'),
    false,
    'B2',
  );
  /** Two games are started with seed 7. Are their slugs the same? */
  black.valid(
    'GA-2 a seed repeats a deal',
    () => repeats('play --seed 7', 'F6, scatter, quit'),
    true,
  );
  /** In the program, each player scatters their slugs and confirms. Who is announced as ready? */
  black.valid(
    'GA-3 player one places, and then player two',
    () => placing('scatter, ready, scatter, ready', /is ready/),
    ['Ann is ready.', 'Bob is ready.'],
    'B1 B4',
  );
  /** In the program, Ann puts her first slug's head on F6, and then her second's. */
  black.invalid(
    'GA-4 a slug on another',
    () => placing('F6, F6', /lies on|overlap/),
    ['Slug 1 lies on F6, E7, F7, G8, H7.', 'That would overlap slug 1 at F6.'],
    'B5',
  );
  /** In the program, the squares H12, A1 and A1 are typed in turn. */
  black.valid(
    'GA-5 they fire by turns',
    () => firing('H12, A1, A1', /fires at/),
    ['Ann fires at H12: hit.', 'Bob fires at A1: miss.', 'Ann fires at A1: miss.'],
    'B6 B7',
  );
  /**
   * In the program, under streak rules, Ann hits H12, I12, I11, I10 and J9. Which lines tell of a
   * kill?
   */
  black.valid(
    'GA-6 a kill names no other square',
    () => firing('H12, I12, I11, I10, J9', /killed/, ['--rules', 'streak']),
    ['Ann fires at J9: hit, slug killed.'],
    'B15',
  );
  /** In the program, Ann and Bob each fire at A1. Ann then types `a1`, and then `A2`. */
  black.invalid(
    'GA-7 a repeated square costs no turn',
    () => firing('A1, A1, a1, A2', /Already|A2:/),
    ['Already fired at A1: it was a miss.', 'Ann fires at A2: miss.'],
    'B16',
  );
  /** In the program, Ann types `M1`, and then `A1`. */
  black.invalid(
    'GA-8 a square off the board costs no turn',
    () => firing('M1, A1', /no column|fires at/),
    ['There is no column "M": columns run from A to L.', 'Ann fires at A1: miss.'],
    'G2',
  );
  /** In the program, Ann fires at H12 and A12, and on her next turn asks for row 12. */
  black.valid(
    'GA-9 a player is shown their shots',
    () => firing('H12, A1, A12, A2, row 12', /^Row/),
    [
      'Row 12: hit at H12; miss at A12; not fired at B12, C12, D12, E12, F12, G12, I12, J12, K12, L12.',
    ],
    'B9',
  );
  /** In the program, Ann hits H12, and Bob asks for his slugs. Which lines show a dead segment? */
  black.valid(
    'GA-10 a player is shown their slugs',
    () => firing('H12, slugs', /dead/),
    ['Slug 1, 4 of 5 alive: H12 dead, I12 alive, I11 alive, I10 alive, J9 alive.'],
    'B10',
  );
  /** In the program, Ann hits 25 times running, and Bob misses 24 times. How does it end? */
  black.valid(
    'GA-11 a whole game',
    () => firing(annWins(), /wins!|: \d+ shots/),
    ['Ann wins!', 'Ann: 25 shots, 25 hits, 100.0%', 'Bob: 24 shots, 0 hits, 0.0%'],
    'B8 B11',
  );
  /** In the program, Ann resigns before any shot. How does it end? */
  black.valid(
    'GA-12 boundary: a game with no shot',
    () => firing('resign', /wins!|: \d+ shots/),
    ['Bob wins!', 'Ann: 0 shots, 0 hits, 0.0%', 'Bob: 0 shots, 0 hits, 0.0%'],
    'B11 B17',
  );
  /**
   * In the program, with `--shapes open`, each player has a turn. How many shapes are shown in all?
   */
  black.valid(
    "GA-13 open shapes: each is shown the other's five",
    async () => (await firing('A1', /^Shape \d/, ['--shapes', 'open'])).length,
    10,
    'B20',
  );
  /** In the program, with hidden shapes, Ann asks for Bob's shapes. Which are shown? */
  black.valid('GA-14 hidden shapes: none is shown', () => firing('shapes', /^Shape \d/), [], 'B20');
  /** `battleslugs play --size 9` is run. What are its exit status and stderr? */
  black.invalid(
    'GA-15 a size that is not offered',
    () => ending('play --size 9'),
    {
      status: 1,
      err: "error: option '--size <n>' argument '9' is invalid. Choose from 8, 10, 12.\n",
    },
    'B19',
  );
  /**
   * The program's input ends while the first player is placing. What are its exit status and
   * stderr?
   */
  black.invalid(
    'GA-16 the input ends early',
    () => ending('play', 'scatter'),
    { status: 1, err: 'battleslugs: The input ended before the game did.\n' },
    'G2',
  );
});

describe('hunt', () => {
  /** In `hunt --seed 1`, Ann misses once and then hits all 15 segments. What is her score? */
  black.valid(
    'GA-17 a miss, and then every segment',
    () =>
      printed(
        'hunt --seed 1 --player Ann',
        'A1, E1, D2, E3, D4, E4, D6, D7, C8, B8, A8, H2, G2, F3, F2, F1',
        /^Ann: /,
      ),
    ['Ann: 16 shots, 15 hits, 93.8%'],
    'B21',
  );
});

describe('daily', () => {
  /** In the daily hunt of 2026-01-01, the player fires at I1. */
  black.valid(
    'GA-18 the board is 8×8',
    () => printed('daily --date 2026-01-01', 'I1', /no column/),
    ['There is no column "I": columns run from A to H.'],
    'B23',
  );
  /** The daily hunt of 2026-01-01 is started. How many shapes are shown? */
  black.valid(
    'GA-19 its three shapes are open',
    async () => (await printed('daily --date 2026-01-01', 'quit', /^Shape \d/)).length,
    3,
    'B23',
  );
  /** The daily hunt of 2026-01-01 is started and given up, twice. Are the slugs the same? */
  black.valid(
    'GA-20 one date, one board',
    () => repeats('daily --date 2026-01-01', 'resign'),
    true,
    'B23',
  );
});

describe('trekwars play', () => {
  /** In the mission `first-command`, the player attacks Patch once, and then Talon five times. */
  black.valid(
    'GA-21 a mission won',
    () =>
      printed(
        'trekwars play first-command',
        `attack Patch${', attack Talon'.repeat(5)}`,
        /^Mission (won|lost)/,
      ),
    ['Mission won in 3 rounds.'],
    'T24',
  );
  /** In the mission `first-command`, the player passes at every turn. */
  black.valid(
    'GA-22 a mission whose rounds run out',
    () => printed('trekwars play first-command', 'pass, '.repeat(10), /^Mission (won|lost)/),
    ['Mission lost.'],
    'T24',
  );
});
