// Counts a puzzle's wrong turns on the reference rules, apart from the generator's own count.
import {
  learn,
  place,
  shortest,
  stillNeeded,
  unknownIn,
  type Knowledge,
  type Reference,
} from './reference.js';

function fillLines(rules: Reference, known: Knowledge): Knowledge | undefined {
  for (const line of rules.lines.values()) {
    const [needed, open] = [stillNeeded(known, line), unknownIn(known, line.cells)];
    if (needed < 0 || needed > open.length) return undefined;
    if (open.length > 0 && [0, open.length].includes(needed))
      return fillLines(rules, learn(known, open, needed > 0));
  }
  return known;
}

function countLaid(rules: Reference, before: Knowledge): number {
  const known = fillLines(rules, before);
  if (!known || known.placed.length === rules.slugCount) return 0;
  const left = rules.left(known);
  const forLines = [...rules.lines.values()]
    .filter((line) => stillNeeded(known, line) > 0)
    .map((line) => unknownIn(known, line.cells))
    .map((open) => left.filter(({ cells }) => cells.some((cell) => open.includes(cell))));
  const lays = shortest([...rules.choices(known), ...forLines]);
  return lays.reduce((laid, lay) => laid + 1 + countLaid(rules, place(known, lay)), 0);
}

/** A tie goes to the first of the shapes, then the slug squares, the rows and the columns. */
export function wrongTurns(rules: Reference): number {
  return countLaid(rules, rules.start) - rules.slugCount;
}
