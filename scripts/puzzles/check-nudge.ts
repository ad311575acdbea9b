import assert from 'node:assert/strict';
import { cellsIn, read } from './reading.js';
import type { Knowledge, Reference } from './reference.js';

const NUDGE =
  /^Nudge: (with .* placed, )?look at (?:the slug square on )?(\w+ \w|\w\d), and ask [^.]+\.$/;

/** Throws unless a nudge is one sentence that leads to its hint, and names no unknown square. */
export function checkNudge(rules: Reference, known: Knowledge, nudge: string, hint: string): void {
  const [placed = '', subject] = read(NUDGE, nudge);
  for (const cell of cellsIn(nudge)) assert(known.slug.has(cell), `the nudge gives ${cell} away`);
  const [verdict, reason = ''] = hint.split('. ');
  assert(reason.toLowerCase().startsWith(placed));
  const line = rules.lines.get(subject!);
  if (line)
    assert(
      cellsIn(verdict!).some((cell) => line.cells.includes(cell)),
      nudge,
    );
  else assert.match(reason, RegExp(`${subject!} has only|covers? ${subject!}`, 'i'));
}
