// Fills a data folder as years of daily play would, without playing those games on a terminal.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DAILY_HUNT, HuntGame } from '../../src/battleslugs/hunt/hunt-game.js';
import { MODES } from '../../src/battleslugs/modes.js';
import { DAILY_PUZZLE, PuzzleGame } from '../../src/battleslugs/puzzle/puzzle-game.js';
import { addDays, localDay } from '../../src/battleslugs/records/dates.js';
import { GameStore } from '../../src/battleslugs/records/game-store.js';
import { DailyTry, type SavableGame } from '../../src/battleslugs/records/savable-game.js';
import { generatePuzzle } from '../../src/core/battleslugs/puzzle/generator.js';
import { QUICK } from '../../src/core/battleslugs/variant.js';
import { BIN, environment, newHome } from '../live-terminal.js';
import { WHOLE_GAME } from '../whole-game.js';

const PLAYER = 'Player 1';
/** Every day has a hunt and a puzzle. One day in so many has a match too, or a hunt that was left. */
const DAYS_PER = { match: 2, abandonedHunt: 20 };
/** A save holds its clues, so a few puzzles can stand for those of all the days. */
const CLUES = [1, 2, 3].map((seed) => generatePuzzle('medium', seed));

/** A hunt with ten misses, which is about what par takes. */
function clearedHunt(date: string): HuntGame {
  const game = HuntGame.daily(PLAYER, new DailyTry(DAILY_HUNT.idWord, PLAYER, date, true));
  const hits = game.board.slugs.flatMap(({ squares }) => squares);
  const misses = QUICK.squares.filter((square) => !hits.includes(square)).slice(0, 10);
  for (const square of [...misses, ...hits]) game.fire(square);
  game.learnPar(24);
  game.score(0.9);
  return game;
}

function solvedPuzzle(date: string, age: number): PuzzleGame {
  const daily = new DailyTry(DAILY_PUZZLE.idWord, PLAYER, date, true);
  const clues = CLUES[age % CLUES.length]!;
  const squares = clues.answer.flatMap(({ slug }) => slug.squares);
  const notes = squares
    .filter((square) => !clues.givenAt(square))
    .map(({ name }) => `slug ${name}`);
  const progress = { notes, hints: [], milliseconds: 180_000, result: 'solved' } as const;
  return new PuzzleGame({ player: PLAYER, daily, clues }, progress);
}

function abandonedHunt(seed: number): HuntGame {
  const game = HuntGame.laid({ player: PLAYER, variant: QUICK, seed });
  game.fire(QUICK.squares[0]!);
  return game;
}

/** The games of each day, from yesterday back, so that both streaks run through all of them. */
function* gamesBefore(today: string, match: SavableGame): Generator<[string, SavableGame], never> {
  for (let age = 1; ; age++) {
    const date = addDays(today, -age);
    yield [date, clearedHunt(date)];
    yield [date, solvedPuzzle(date, age)];
    if (age % DAYS_PER.match === 0) yield [date, match];
    if (age % DAYS_PER.abandonedHunt === 0) yield [date, abandonedHunt(1000 + age)];
  }
}

/** Makes a data folder with `count` saves. Its matches are all copies of one standard game. */
export function playerFolder(count: number): string {
  const [home, matchHome] = [newHome(), newHome()];
  const formats = MODES.map(({ format }) => format);
  const args = [BIN, 'play', '--computer', 'medium', '--seed', '1'];
  execFileSync(process.execPath, args, { env: environment(matchHome), input: WHOLE_GAME });
  const match = new GameStore(matchHome, () => new Date(), formats).list()[0]!.game;
  const games = gamesBefore(localDay(new Date()), match);
  for (let written = 0; written < count; written++) {
    const [date, game] = games.next().value;
    const store = new GameStore(home, () => new Date(`${date}T12:00`), formats);
    const draft = store.newFile(game.daily?.id);
    const file = game.isFinished ? store.finalPlaceOf(game, draft) : draft;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, store.codec.encode(game, store.now()));
  }
  return home;
}
