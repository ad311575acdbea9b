import { requireArray, requireOneOf, requireOptions } from '../../core/arguments.js';
import { Board } from '../../core/battleslugs/board.js';
import { Shape } from '../../core/battleslugs/shape.js';
import {
  SHOT_RESULTS,
  ShotLog,
  type Shot,
  type ShotHistory,
} from '../../core/battleslugs/shots.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { Square } from '../../core/battleslugs/square.js';
import { BOARD_SIZES, STANDARD, Variant, type BoardSize } from '../../core/battleslugs/variant.js';
import { ArgumentError, RuleError } from '../../core/errors.js';
import { systemSeed } from '../../core/random.js';
import { Chances } from './chances.js';
import { MOST_REMEMBERED, type Memory } from './memory.js';
import { aimAt, LEVELS, type Level } from './shooters.js';

/** What is known besides the shots. */
export interface ShotOptions {
  /** The size of the board: 12 unless given. */
  size?: BoardSize;
  /** An open deal, in any turn and order, such as `['W NW SW SE', ...]`. */
  shapes?: readonly string[];
  /** This opponent's earlier boards, oldest first, each such as `['D9 C9 B8 A9 B10', ...]`. */
  earlier?: readonly (readonly string[])[];
}

/** An object from a JavaScript caller, whose fields could hold anything. */
type Unchecked<T> = Partial<Record<keyof T, unknown>>;

/** Reads one string for each slug, and names the argument if they break a rule. */
function readSlugs<T>(
  argument: string,
  value: unknown,
  { slugCount }: Variant,
  read: (texts: string[]) => T,
): T {
  const list = requireArray(argument, value);
  const texts = list.length === slugCount ? list.filter((text) => typeof text === 'string') : [];
  if (texts.length < slugCount) {
    throw new ArgumentError(argument, `${slugCount} strings, one for each slug`);
  }
  try {
    return read(texts.map((text) => text.trim().toUpperCase().split(/\s+/).join(' ')));
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    throw new ArgumentError(argument, `valid: ${error.message.replace(/\.$/, '')}`);
  }
}

function readMemory(earlier: unknown, variant: Variant): Memory {
  const boards = requireArray('options.earlier', earlier);
  const first = Math.max(0, boards.length - MOST_REMEMBERED);
  const read = (texts: string[]): Board =>
    new Board(
      texts.map((text) => Slug.parse(text, variant.size)),
      variant,
    );
  return Array.from(boards.slice(first), (board, at) => ({
    slugs: readSlugs(`options.earlier[${first + at}]`, board, variant, read).slugs,
    shots: [],
  }));
}

function readPosition(shots: unknown, options: Unchecked<ShotOptions>): [ShotHistory, Memory] {
  requireOptions('options', options, ['size', 'shapes', 'earlier']);
  const { size = STANDARD.size, shapes, earlier = [] } = options;
  const variant = new Variant({
    size: requireOneOf('options.size', size, BOARD_SIZES),
    shapes: shapes === undefined ? 'hidden' : 'open',
  });
  const log = new ShotLog(variant);
  if (shapes !== undefined) {
    const read = (texts: string[]): Shape[] => texts.map((text) => Shape.parse(text));
    log.showShapes(readSlugs('options.shapes', shapes, variant, read));
  }
  for (const [at, shot] of requireArray('shots', shots).entries()) {
    const { cell, result } = (shot ?? {}) as Unchecked<Shot>;
    if (typeof cell !== 'string') {
      throw new ArgumentError(`shots[${at}].cell`, 'a string such as "B7"');
    }
    const square = Square.parse(cell, variant.size);
    log.add(square, requireOneOf(`shots[${at}].result`, result, SHOT_RESULTS));
  }
  return [log, readMemory(earlier, variant)];
}

/** The square that the computer fires at next, such as `B7`. Only `hard` learns from `earlier`. */
export function chooseShot(
  level: Level,
  shots: readonly Shot[],
  seed: number = systemSeed(),
  options: ShotOptions = {},
): string {
  const opponent = requireOneOf('level', level, LEVELS) === 'hard' ? 'nemesis' : level;
  const [history, memory] = readPosition(shots, options);
  return aimAt(opponent, history, seed, memory).name;
}

/** The chance that a slug lies on each square, as `[row][column]`. A miss is 0 and a hit is 1. */
export function slugChances(
  shots: readonly Shot[],
  seed: number = systemSeed(),
  options: ShotOptions = {},
): number[][] {
  const [history, memory] = readPosition(shots, options);
  const { size, squares } = history.variant;
  const chances = new Chances(history, seed, { by: 'player', memory });
  const all = squares.map((square) => chances.chanceAt(square));
  return Array.from({ length: size }, (_row, y) => all.slice(y * size, (y + 1) * size));
}
