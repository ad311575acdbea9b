// Reads a hint's lines back, and checks each thing that they say against the reference rules.
import assert from 'node:assert/strict';
import { checkTrial } from './check-trial.js';
import {
  cellsIn,
  checkCount,
  checkMiss,
  checkNeedsAll,
  laysIn,
  nameOfLay,
  read,
} from './reading.js';
import {
  learn,
  place,
  stillNeeded,
  unknownIn,
  type Knowledge,
  type Lay,
  type Reference,
} from './reference.js';

/** A hint's verdict, the reason in its first line, and the lines that explain it. */
interface Claim {
  readonly cells: readonly string[];
  readonly isSlug: boolean;
  readonly reason: string;
  readonly details: readonly string[];
}

const EMPTIED = /^With (.*) marked, no shape can reach (.*), so (?:it is|they are) empty\.$/;

const namesOf = (lays: readonly Lay[]): string[] => lays.map(nameOfLay).sort();

/** Adds the shapes that a hint takes as placed. Each must follow from the marks. */
function withPlaced(rules: Reference, start: Knowledge, named: readonly Lay[]): Knowledge {
  let known = start;
  while (known.placed.length < named.length) {
    const sole = rules.choices(known).find((lays) => lays.length === 1 && named.includes(lays[0]!));
    assert(sole && unknownIn(known, sole[0]!.cells).length === 0, 'a placed shape does not follow');
    known = place(known, sole[0]!);
  }
  return known;
}

function checkLine(rules: Reference, known: Knowledge, { cells, isSlug, reason }: Claim): void {
  if (isSlug) {
    assert.deepEqual(checkNeedsAll(rules, known, reason), cells);
    return;
  }
  const [name, count = '0'] = read(
    /^(\w+ \w) (?:has no slug squares|already has its (\d))/,
    reason,
  );
  const line = rules.lines.get(name!)!;
  assert.deepEqual([line.count, stillNeeded(known, line)], [Number(count), 0]);
  assert.deepEqual(cells, unknownIn(known, line.cells));
}

function checkUnreached(rules: Reference, known: Knowledge, claim: Claim): void {
  const { cells, isSlug, details } = claim;
  assert(!isSlug && cells.every((cell) => rules.left(known, cell).length === 0));
  const candidates = rules.lays.filter(
    (lay) =>
      lay.cells.some((cell) => cells.includes(cell)) &&
      !known.placed.some(({ shape }) => shape === lay.shape),
  );
  if (candidates.length === 0) {
    assert.deepEqual(details, ['Any that tried would hang off the board.']);
    return;
  }
  assert(details.length > 0 || candidates.every((lay) => known.ruledOut.includes(lay)));
  for (const detail of details) assert(candidates.includes(checkMiss(rules, known, detail)));
}

/** A trial's last line must name just the squares of its failed tries that nothing else reaches. */
function checkEmptied(
  rules: Reference,
  known: Knowledge,
  { cells, details }: Claim,
  failed: readonly Lay[],
): void {
  const after = { ...learn(known, cells, true), ruledOut: [...known.ruledOut, ...failed] };
  const isInMetLine = (cell: string): boolean =>
    [...rules.lines.values()].some(
      (line) => line.cells.includes(cell) && stillNeeded(after, line) === 0,
    );
  const unreached = unknownIn(after, [...new Set(failed.flatMap((lay) => lay.cells))]).filter(
    (cell) => !isInMetLine(cell) && rules.left(after, cell).length === 0,
  );
  const [, marked = cells.join(', '), emptied = ''] = EMPTIED.exec(details.at(-1)!) ?? [];
  assert.deepEqual([cellsIn(marked), cellsIn(emptied).sort()], [cells, unreached.sort()]);
}

/** Checks a hint that counts placements, and gives those that it rules out. */
function checkPlacements(rules: Reference, known: Knowledge, claim: Claim): Lay[] {
  const { cells, isSlug, reason } = claim;
  const details = claim.details.filter((line) => !EMPTIED.test(line));
  const counted = checkCount(rules, known, reason);
  const trials: [Lay, string][] = [];
  while (details[0]?.startsWith('Try ')) trials.push(checkTrial(rules, known, details));
  const [failed, rest] = [trials.map(([lay]) => lay), laysIn(rules, details.join())];
  assert.deepEqual(namesOf([...failed, ...rest]), namesOf(counted));
  assert(isSlug && rest.every((lay) => cells.every((cell) => lay.cells.includes(cell))));

  const { shape, cells: whole } = rest[0]!;
  const failures = trials.map(([lay, harm]) => `${nameOfLay(lay)} would ${harm}`);
  const [ending] = read(/(?:left|covers? \w\d)(.*)$/, reason);
  if (trials.length > 0) {
    assert.equal(ending, `, but ${failures.join(' and ')}`);
    for (const text of details) assert(text.endsWith(`, which covers ${cells.join(', ')}.`));
  } else if (rest.length > 1)
    assert.equal(ending, `, and ${rest.length > 2 ? 'all 3' : 'both'} cover ${cells.join(', ')}`);
  else
    assert.equal(ending, `: ${reason.startsWith('shape') ? whole.join(', ') : `shape ${shape}`}`);
  checkEmptied(rules, known, claim, failed);
  return failed;
}

function checkClaim(rules: Reference, known: Knowledge, claim: Claim): Lay[] {
  if (/^(row|column)/.test(claim.reason)) checkLine(rules, known, claim);
  else if (claim.reason.startsWith('no shape can reach')) checkUnreached(rules, known, claim);
  else return checkPlacements(rules, known, claim);
  return [];
}

/** Throws unless a hint's lines are true and prove its verdict. Gives the placements it rules out. */
export function checkReason(rules: Reference, before: Knowledge, lines: readonly string[]): Lay[] {
  const pattern = /^Hint: (slug|no slug) on (.*?)\. (?:With shapes? (.*?) placed, )?(.*)\.$/;
  const [verdict, squares, numbers = '', sentence] = read(pattern, lines[0]);
  const laysAfter = (words: string): Lay[] =>
    laysIn(rules, lines.filter((line) => line.startsWith(words)).join());
  const [placed, uncounted] = [laysAfter('The marks already place'), laysAfter('Not counted')];
  assert.deepEqual(
    numbers.match(/\d/g)?.map(Number) ?? [],
    placed.map(({ shape }) => shape),
  );
  assert(
    uncounted.every((lay) => before.ruledOut.includes(lay)),
    'it was never ruled out',
  );

  const known = withPlaced(rules, before, placed);
  const claim = {
    cells: cellsIn(squares!),
    isSlug: verdict === 'slug',
    reason: sentence!.replace(/^./, (first) => first.toLowerCase()),
    details: lines.slice(1 + placed.length, lines.length - uncounted.length),
  };
  assert.deepEqual(unknownIn(known, claim.cells), claim.cells);
  // It must hold for a reader who drops only the placements that it names as not counted, and also
  // for one who remembers every earlier hint.
  if (known.ruledOut.length > 0) checkClaim(rules, { ...known, ruledOut: uncounted }, claim);
  return checkClaim(rules, known, claim);
}
