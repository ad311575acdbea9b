// Replays the lines in which a hint rules a placement out, on the reference rules.
import assert from 'node:assert/strict';
import { cellsIn, checkCount, checkMiss, checkNeedsAll, laysIn, read } from './reading.js';
import {
  learn,
  place,
  stillNeeded,
  unknownIn,
  type Knowledge,
  type Lay,
  type Reference,
} from './reference.js';

const MOST_STEPS = 4;

/** Checks one easy step, or several met lines. Gives what is then known, and the number of steps. */
function checkStep(rules: Reference, known: Knowledge, text: string): [Knowledge, number] {
  if (text.includes(' needs ')) {
    const open = checkNeedsAll(rules, known, text);
    assert.deepEqual(cellsIn(text), open);
    return [learn(known, open, true), 1];
  }
  if (text.includes('only one placement')) {
    const lays = checkCount(rules, known, text);
    assert.deepEqual(laysIn(rules, text), lays);
    return [place(known, lays[0]!), 1];
  }
  const [names] = read(/^(.*) (?:is|are) met, so (?:its|their) other squares are empty$/, text);
  const lines = names!.split(/, | and /).map((name) => rules.lines.get(name)!);
  for (const line of lines) assert.equal(stillNeeded(known, line), 0, text);
  const cells = lines.flatMap((line) => line.cells);
  return [learn(known, unknownIn(known, cells), false), lines.length];
}

/** Checks the clue that breaks, and gives the words that the hint's first line must have for it. */
function checkBreak(rules: Reference, known: Knowledge, text: string): string {
  const [shape, cell, name, example] = read(
    /^(?:(shape \d) fits nowhere|no shape can cover (\w\d)|(\w+ \w) [^:]*)(: .*)?\.$/,
    text,
  );
  if (name) {
    const line = rules.lines.get(name)!;
    const [needed, { length }] = [stillNeeded(known, line), unknownIn(known, line.cells)];
    assert(needed < 0 || needed > length, text);
    const numbers = (text.slice(name.length).match(/\d|none/g) ?? []).map((n) => Number(n) || 0);
    assert.deepEqual(numbers, needed < 0 ? [line.count - needed, line.count] : [needed, length]);
    assert.match(text, needed < 0 ? /but its count is/ : /needs .* left/);
    return needed < 0 ? `overfill ${name}` : `leave ${name} short`;
  }
  assert.deepEqual(rules.left(known, shape ?? cell), []);
  if (cell) assert(known.slug.has(cell) && !known.placed.some((lay) => lay.cells.includes(cell)));
  else assert(!known.placed.some((lay) => shape === `shape ${lay.shape}`));
  if (example) {
    const lay = checkMiss(rules, known, `${example}.`);
    assert(cell ? lay.cells.includes(cell) : shape === `shape ${lay.shape}`, text);
  }
  return cell ? `cut off ${cell}` : `shut out ${shape!}`;
}

/** Takes one trial off the front of `lines`. Gives its placement, and the harm that it does. */
export function checkTrial(rules: Reference, start: Knowledge, lines: string[]): [Lay, string] {
  const lay = laysIn(rules, read(/^Try (.*)\.$/, lines.shift())[0]!)[0]!;
  let [known, steps] = [place(start, lay), 0];
  while (lines[0]?.startsWith('Then ')) {
    const [next, count] = checkStep(rules, known, read(/^Then (.*)\.$/, lines.shift())[0]!);
    [known, steps] = [next, steps + count];
  }
  assert(steps <= MOST_STEPS, 'a trial is too long');
  return [lay, checkBreak(rules, known, read(/^Now (.*) So the try fails\.$/, lines.shift())[0]!)];
}
