import assert from 'node:assert/strict';
import { cellsIn, read } from './reading.js';
import type { Knowledge, Reference } from './reference.js';

const NUDGE =
  /^Nudge: (with .* placed, )?look at (?:the slug square on )?(\w+ \w|\w\d)(?:, and ask [^.]+|\. Try each [^.]+, and follow it to ([^.]+))\.$/;

/** The lines, squares and shapes that a nudge names, starting with where it says to look. */
export function subjectsOf(nudge: string): string[] {
  const [, subject, trail] = read(NUDGE, nudge);
  return [subject!, ...(trail?.split(/, | and /) ?? [])];
}

/** A trail must reach each clue that a try breaks, and go nowhere that the tries do not. */
function checkTrail(known: Knowledge, trail: readonly string[], lines: readonly string[]): void {
  const named = (subject: string): string =>
    /^\w\d$/.test(subject) && !known.slug.has(subject) ? `row ${subject.charAt(1)}` : subject;
  const subjectsAfter = (opening: string): string[] =>
    lines
      .filter((line) => line.startsWith(opening))
      .map((line) => named(read(/((?:row|column|shape) \w\b|[A-H]\d)/, line)[0]!));
  const [forced, broken] = [subjectsAfter('Then '), subjectsAfter('Now ')];
  for (const subject of broken) assert(trail.includes(subject), `the nudge leaves out ${subject}`);
  for (const subject of trail) assert([...forced, ...broken].includes(subject), subject);
}

/** Throws unless a nudge leads to its hint, and names no unknown square. */
export function checkNudge(
  rules: Reference,
  known: Knowledge,
  nudge: string,
  lines: readonly string[],
): void {
  const [placed = ''] = read(NUDGE, nudge);
  const [subject, ...trail] = subjectsOf(nudge);
  checkTrail(known, trail, lines);
  for (const cell of cellsIn(nudge)) assert(known.slug.has(cell), `the nudge gives ${cell} away`);
  const [verdict, reason = ''] = lines[0]!.split('. ');
  assert(reason.toLowerCase().startsWith(placed));
  const line = rules.lines.get(subject!);
  if (line)
    assert(
      cellsIn(verdict!).some((cell) => line.cells.includes(cell)),
      nudge,
    );
  else assert.match(reason, RegExp(`${subject!} has only|covers? ${subject!}`, 'i'));
}
