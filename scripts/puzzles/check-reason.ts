// Reads a hint's sentence back, and checks each thing that it says against the reference rules.
import assert from 'node:assert/strict';
import { hintLine } from '../../src/battleslugs/puzzle/hint-words.js';
import type { PuzzleStep } from '../../src/core/battleslugs/puzzle/solver.js';
import {
  learn,
  place,
  stillNeeded,
  unknownIn,
  type Knowledge,
  type Lay,
  type Reference,
} from './reference.js';

const cellsIn = (text: string): string[] => text.match(/[A-H]\d/g) ?? [];
const sorted = (cells: readonly string[]): string[] => [...cells].sort();

/** Adds the shapes that a sentence takes as placed. Each must follow from the marks. */
function withPlaced(rules: Reference, known: Knowledge, claims: string): Knowledge {
  const named = claims.split(' and ').filter(Boolean);
  const nameOf = ({ shape, cells }: Lay): string => `shape ${shape} at ${cells[0]!}`;
  while (known.placed.length < named.length) {
    const [lay] =
      rules.choices(known).find((lays) => lays.length === 1 && named.includes(nameOf(lays[0]!))) ??
      [];
    assert(lay && unknownIn(known, lay.cells).length === 0, 'a placed shape does not follow');
    known = place(known, lay);
  }
  return known;
}

/** Replays the steps of a trial, and finds the clue broken in the way that the sentence says. */
function checkFailure(
  rules: Reference,
  known: Knowledge,
  steps: readonly PuzzleStep[],
  harm: string,
): void {
  assert(steps.length <= 4, 'a trial is too long');
  for (const step of steps) {
    assert(['lineMet', 'lineNeedsAll', 'onePlacement'].includes(step.rule), 'a trial is not easy');
    known = checkReason(rules, known, step);
  }
  const [, verb, name] = /^(overfill|leave|shut out|cut off) (.+?)(?: short)?$/.exec(harm)!;
  const line = rules.lines.get(name!);
  if (!line) assert.deepEqual(rules.left(known, name), []);
  else if (verb === 'overfill') assert(stillNeeded(known, line) < 0);
  else assert(stillNeeded(known, line) > unknownIn(known, line.cells).length);
  if (verb === 'cut off') assert(known.slug.has(name!));
}

function checkLineReason(
  rules: Reference,
  known: Knowledge,
  reason: string,
  cells: string[],
  isSlug: boolean,
): void {
  const [, name, claim] = /^(\w+ \w) (.*)$/.exec(reason)!;
  const line = rules.lines.get(name!)!;
  assert.deepEqual(cells, unknownIn(known, line.cells));
  assert.equal(stillNeeded(known, line), isSlug ? cells.length : 0);
  const count = isSlug ? cells.length : line.count;
  const noun = count === 1 ? 'square' : 'squares';
  if (isSlug) assert.equal(claim, `needs ${count} more ${noun}, and has only ${count} left`);
  else
    assert.equal(claim, count === 0 ? 'has no slug squares' : `already has its ${count} ${noun}`);
}

/** Throws unless the step's sentence is true and proves its verdict. Gives what is then known. */
export function checkReason(rules: Reference, before: Knowledge, step: PuzzleStep): Knowledge {
  const [, verdict, squares, placed = '', sentence] =
    /^Hint: (slug|no slug) on (.*?)\. (?:With (.*?), )?(.*)\.$/.exec(hintLine(step))!;
  const reason = sentence!.replace(/^./, (first) => first.toLowerCase());
  const [cells, isSlug] = [cellsIn(squares!), verdict === 'slug'];
  const known = withPlaced(rules, before, placed);
  assert.deepEqual(unknownIn(known, cells), cells);

  if (/^(row|column)/.test(reason)) checkLineReason(rules, known, reason, cells, isSlug);
  else if (reason.startsWith('no shape can reach'))
    assert(!isSlug && cells.every((cell) => rules.left(known, cell).length === 0));
  else {
    const [, shape, count, cell, rest] =
      /^(?:(shape \d) has )?only (one|2|3) placements? (?:left|covers? (\w\d))(.*)$/.exec(reason)!;
    let lays = rules.left(known, shape ?? cell);
    assert(isSlug && (cell === undefined || known.slug.has(cell)));
    assert.equal(lays.length, count === 'one' ? 1 : Number(count));
    const failures = rest!.startsWith(', but ') ? rest!.slice(', but '.length).split(' and ') : [];
    for (const [at, failure] of failures.entries()) {
      const [culprit, harm] = failure.split(' would ');
      const named = lays.filter((lay) => {
        const ends = `${lay.cells[0]!} to ${lay.cells[4]!}`;
        return culprit === (shape ? ends : `shape ${lay.shape} (${ends})`);
      });
      assert.equal(named.length, 1);
      checkFailure(rules, place(known, named[0]!), step.ruledOut[at]!.steps, harm!);
      lays = lays.filter((lay) => lay !== named[0]);
    }
    assert(cells.every((each) => lays.every((lay) => lay.cells.includes(each))));
    const shown = step.placements.map(({ slug }) => slug.toString());
    assert.deepEqual(sorted(shown), sorted(lays.map((lay) => lay.cells.join(' '))));
    if (count === 'one') {
      assert.equal(rest, shape ? `: ${lays[0]!.cells.join(', ')}` : `: shape ${lays[0]!.shape}`);
      return place(known, lays[0]!);
    }
    if (failures.length === 0) assert.deepEqual(cellsIn(rest!), cells);
  }
  return learn(known, cells, isSlug);
}
