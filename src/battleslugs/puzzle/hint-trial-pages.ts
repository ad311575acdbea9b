// The pages that rule a placement out: it is laid, each easy step follows, and a clue breaks.
import type { ExplainedRefutation } from '../../core/battleslugs/puzzle/hint.js';
import type { PuzzleStep } from '../../core/battleslugs/puzzle/solver.js';
import { Square } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';
import { pictureOf, type HintPage } from './hint-page.js';
import {
  describeFault,
  describePlacement,
  listOf,
  nameOf,
  needsAll,
  onlySoMany,
} from './hint-phrases.js';

/** Lines that are met one after another share a page, as each takes only a glance. */
function groupSteps(steps: readonly PuzzleStep[]): PuzzleStep[][] {
  const groups: PuzzleStep[][] = [];
  for (const [at, step] of steps.entries()) {
    if (step.rule === 'lineMet' && steps[at - 1]?.rule === 'lineMet') groups.at(-1)!.push(step);
    else groups.push([step]);
  }
  return groups;
}

function describeSteps(group: readonly PuzzleStep[]): string {
  const { rule, about, squares, placements } = group[0]!;
  if (rule === 'lineNeedsAll') return `${needsAll(about, squares.length)}: ${squares.join(', ')}`;
  if (rule === 'onePlacement')
    return `${onlySoMany(about, 1)}: ${describePlacement(placements[0]!)}`;
  const lines = listOf(group.map((step) => nameOf(step.about)));
  return `${lines} ${group.length === 1 ? 'is met, so its' : 'are met, so their'} other squares are empty`;
}

function describeBreak({ broken, needs, room, miss }: ExplainedRefutation): string {
  const name = nameOf(broken);
  const example = miss
    ? `: ${describePlacement(miss.placement)}, for one, ${describeFault(miss)}`
    : '';
  if (typeof broken === 'number') return `${name} fits nowhere${example}`;
  if (broken instanceof Square) return `no shape can cover ${name}${example}`;
  if (needs! > 0)
    return `${name} needs ${plural(needs!, 'more square')}, but has ${room ? `only ${room}` : 'none'} left`;
  const { count } = broken;
  return `${name} has ${plural(count - needs!, 'slug square')}, but its count is ${count}`;
}

/** `opening` is the hint's own reason and subject, for the page on which the placement is laid. */
export function trialPages(refutation: ExplainedRefutation, opening: HintPage): HintPage[] {
  const { placement, steps, broken, miss } = refutation;
  let supposed = { laid: [placement], slug: placement.slug.squares, empty: [] as Square[] };
  const detail = `Try ${describePlacement(placement)}.`;
  const pages: HintPage[] = [{ ...opening, detail, shown: { placement }, supposed }];
  for (const group of groupSteps(steps)) {
    const { isSlug, placements } = group[0]!;
    const squares = group.flatMap((step) => step.squares);
    supposed = {
      laid: [...supposed.laid, ...placements],
      slug: [...supposed.slug, ...(isSlug ? squares : [])],
      empty: [...supposed.empty, ...(isSlug ? [] : squares)],
    };
    pages.push({
      detail: `Then ${describeSteps(group)}.`,
      lit: group.map(({ about }) => about),
      shown: placements[0] && { placement: placements[0] },
      supposed,
    });
  }
  const ending = `Now ${describeBreak(refutation)}. So the try fails.`;
  const picture = miss ? pictureOf(miss, [broken]) : { lit: [broken] };
  return [...pages, { ...picture, detail: ending, supposed }];
}
