import * as v from 'valibot';
import { PUZZLE_GRADES } from '../../core/battleslugs/puzzle/grades.js';
import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import type { PuzzleClues } from '../../core/battleslugs/puzzle/puzzle.js';
import { Shape } from '../../core/battleslugs/shape.js';
import { Square } from '../../core/battleslugs/square.js';
import type { Listing } from '../records/mode-records.js';
import { DailyTry } from '../records/savable-game.js';
import { HEADER_FIELDS } from '../records/save-format.js';
import {
  fieldPattern,
  SOLO_FIELDS,
  soloFieldsOf,
  withBegunAt,
  type SoloFormat,
} from '../records/solo-format.js';
import { DAILY_PUZZLE, PuzzleGame } from './puzzle-game.js';
import { describeTimeAndHints } from './puzzle-words.js';
import { requireReachable } from './saved-position.js';

// A puzzle's save, and its JSON for scripts. A save holds the clues, so it needs no generator.

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const schema = v.strictObject({
  ...HEADER_FIELDS,
  player: v.string(),
  puzzle: v.strictObject({
    date: v.nullable(v.pipe(v.string(), v.isoDate())),
    seed: v.nullable(v.pipe(v.number(), v.safeInteger())),
    grade: v.picklist(PUZZLE_GRADES),
    shapes: v.array(v.string()),
    rows: v.array(count),
    columns: v.array(count),
    given: v.array(v.strictObject({ cell: v.string(), slug: v.boolean() })),
  }),
  onTime: v.boolean(),
  notes: v.array(v.pipe(v.string(), v.regex(/^(wipe|pin [0-3]|slug|empty|clear)\b/))),
  hints: v.array(v.string()),
  rulings: v.optional(v.array(v.string())),
  milliseconds: count,
  result: v.optional(v.picklist(['solved', 'resigned'])),
  ...SOLO_FIELDS,
});
type PuzzleData = v.InferOutput<typeof schema>;

/** What `puzzle --json` prints, which is also the `puzzle` field of a save. */
export function cluesAsJson(clues: PuzzleClues, date?: string, seed?: number): object {
  const { grade, rows, columns } = clues;
  const shapes = clues.shapes.map(String);
  const given = clues.given.map(({ square, isSlug }) => ({ cell: square.name, slug: isSlug }));
  return { date: date ?? null, seed: seed ?? null, grade, shapes, rows, columns, given };
}

function restore(data: PuzzleData): PuzzleGame {
  const { player, puzzle, onTime, metBefore, begunAt, ...progress } = data;
  const { date, seed, grade, rows, columns } = puzzle;
  const shapes = puzzle.shapes.map((steps) => Shape.parse(steps));
  const given = puzzle.given.map(({ cell, slug }) => ({
    square: Square.parse(cell, PUZZLE_SIZE),
    isSlug: slug,
  }));
  const clues = { grade, shapes, rows, columns, given };
  const daily = date ? new DailyTry(DAILY_PUZZLE.idWord, player, date, onTime) : undefined;
  const game = new PuzzleGame(
    { player, clues, seed: seed ?? undefined, daily, metBefore, begunAt },
    progress,
  );
  requireReachable(game);
  return withBegunAt(game, data.savedAt);
}

export const PUZZLE_FORMAT: SoloFormat<PuzzleGame, PuzzleData> = {
  gameClass: PuzzleGame,
  schema,
  recognises: (fields) => 'puzzle' in fields,
  fieldsOf: (game) => ({
    player: game.player,
    puzzle: cluesAsJson(game.clues, game.daily?.date, game.seed),
    onTime: game.daily?.onTime ?? false,
    ...game.progress,
    ...soloFieldsOf(game),
  }),
  movesOf: ({ boardKey, progress }) => ({ boardKey, ...progress, milliseconds: undefined }),
  restore,
  sameBoardAs: ({ seed }) => fieldPattern('seed', seed!),
  comparableWith: ({ clues }) => fieldPattern('grade', clues.grade),
};

export function puzzleListing(game: PuzzleGame): Listing {
  const { player, daily, seed = null, hintCount: hints, seconds } = game;
  const [{ grade }, { result = null }] = [game.clues, game.progress];
  const [date, onTime] = [daily?.date ?? null, daily?.onTime ?? false];
  return {
    title: `${player}, puzzle${daily ? ` ${daily.date}` : ''}, ${grade}${game.metBefore ? ', met before' : ''}`,
    state: game.isSolved ? describeTimeAndHints(game) : game.isOver ? 'gave up' : 'begun',
    json: { player, date, onTime, seed, grade, result, hints, seconds },
  };
}
