// Reads squares and placements out of a hint's words, and checks the claims that many hints share.
import assert from 'node:assert/strict';
import { stillNeeded, unknownIn, type Knowledge, type Lay, type Reference } from './reference.js';

export const cellsIn = (text: string): string[] => text.match(/[A-H]\d/g) ?? [];

export const nameOfLay = ({ shape, cells }: Lay): string => `shape ${shape} (${cells.join(' ')})`;

/** The groups of a pattern, which the text must match. */
export function read(pattern: RegExp, text = ''): string[] {
  const groups = pattern.exec(text);
  assert(groups, `"${text}" does not match ${String(pattern)}`);
  return groups.slice(1);
}

/** The placements that a text names. Each name must fit exactly one. */
export function laysIn(rules: Reference, text: string): Lay[] {
  return [...text.matchAll(/shape (\d) \((.*?)\)/gi)].map(([name, shape, cells]) => {
    const named = rules.lays.filter(
      (lay) =>
        lay.shape === Number(shape) &&
        cells!.startsWith(lay.cells[0]!) &&
        lay.cells.join(' ') === cells,
    );
    assert.equal(named.length, 1, `${name} is not one placement`);
    return named[0]!;
  });
}

/** Checks "only 2 placements cover A7" or "shape 2 has only one placement left", and gives them. */
export function checkCount(rules: Reference, known: Knowledge, text: string): Lay[] {
  const pattern = /^(?:(shape \d) has )?only (one|2|3) placements? (?:left|covers? (\w\d))/;
  const [shape, count, cell] = read(pattern, text);
  assert(cell === undefined || known.slug.has(cell));
  const lays = rules.left(known, shape ?? cell);
  assert.equal(lays.length, count === 'one' ? 1 : Number(count), text);
  return lays;
}

/** Checks "row 8 needs 3 more squares, and has only 3 left", and gives those squares. */
export function checkNeedsAll(rules: Reference, known: Knowledge, text: string): string[] {
  const [name, count] = read(/^(\w+ \w) needs (\d) more squares?, and has only \2 left/, text);
  const line = rules.lines.get(name!)!;
  const open = unknownIn(known, line.cells);
  assert.deepEqual([stillNeeded(known, line), open.length], [Number(count), Number(count)], text);
  return open;
}

/** Checks that a text's one placement fails in the way that it says, and gives that placement. */
export function checkMiss(rules: Reference, known: Knowledge, text: string): Lay {
  const lay = laysIn(rules, text)[0]!;
  assert(!known.placed.some(({ shape }) => shape === lay.shape));
  const pattern = / would (?:cover (\w\d), which is empty|overlap shape (\d)|overfill (\w+ \w))\.$/;
  const [cell, shape, name] = read(pattern, text);
  if (cell) assert(lay.cells.includes(cell) && known.empty.has(cell), text);
  else if (shape) {
    const other = known.placed.find((each) => each.shape === Number(shape));
    assert(
      other?.cells.some((each) => lay.cells.includes(each)),
      text,
    );
  } else {
    const line = rules.lines.get(name!)!;
    const added = unknownIn(known, lay.cells).filter((each) => line.cells.includes(each));
    assert(added.length > stillNeeded(known, line), text);
  }
  return lay;
}
