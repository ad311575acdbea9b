import type { Board } from '../../../src/core/battleslugs/board.js';
import type { Shape } from '../../../src/core/battleslugs/shape.js';
import { ShotLog, type Shot } from '../../../src/core/battleslugs/shots.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { STANDARD, type Variant } from '../../../src/core/battleslugs/variant.js';
import type { Random } from '../../../src/core/random.js';

/**
 * The history drawn in a picture of the board's top left corner. A `.` is unfired, an `x` is a hit
 * and a `K` is a kill. Everything else, and all outside the picture, is a miss.
 * Misses come first, then hits, then kills.
 */
export function pictured(...rows: string[]): Shot[] {
  const marked = (marks: RegExp, result: Shot['result']) =>
    Square.all(12)
      .filter(({ x, y }) => marks.test(rows[y]?.[x] ?? '#'))
      .map(({ name }) => ({ cell: name, result }));
  return [...marked(/[^.xK]/, 'miss'), ...marked(/x/, 'hit'), ...marked(/K/, 'kill')];
}

/** Shots written as `A1 B1:hit C1:kill`, where a bare square is a miss. */
export function written(text: string): Shot[] {
  return text.split(' ').map((shot) => {
    const [cell, result = 'miss'] = shot.split(':');
    return { cell, result } as Shot;
  });
}

export function answered(
  board: Board,
  squares: readonly Square[],
  variant: Variant = STANDARD,
): Shot[] {
  const log = new ShotLog(variant);
  for (const square of squares) log.add(square, board.answer(square, log));
  return log.toShots();
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, order: random.fraction() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

export function historyOf(shots: readonly Shot[], variant = STANDARD, shapes?: Shape[]): ShotLog {
  const log = new ShotLog(variant);
  if (shapes) log.showShapes(shapes);
  for (const { cell, result } of shots) log.add(Square.parse(cell, variant.size), result);
  return log;
}

/** The shots of a picture that fall on a smaller board. */
export function within(size: number, shots: readonly Shot[]): Shot[] {
  return shots.filter(({ cell }) => Square.exists(Square.parse(cell, 12), size));
}
