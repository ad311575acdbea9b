// Splits a hint's explanation into pages. Each has at most one placement to look at, and words that
// fit two lines of an 80-column screen. Plain mode prints the same words.
import type { StepHint } from '../../core/battleslugs/puzzle/hint.js';
import { pictureOf, type HintPage } from './hint-page.js';
import {
  capitalise,
  describeFault,
  describePlacement,
  onlySoMany,
  reasonOf,
  sentenceOf,
} from './hint-phrases.js';
import { trialPages } from './hint-trial-pages.js';

/** What the hint starts from, short enough to share a page with a placement. */
function openingOf(hint: StepHint): HintPage {
  const { rule, about, squares, placements, ruledOut } = hint;
  if (rule !== 'unreached') {
    const few = onlySoMany(about, placements.length + ruledOut.length);
    return { reason: sentenceOf(hint, few), lit: [about] };
  }
  const where = squares.length > 3 ? 'the framed squares' : squares.join(', ');
  return { reason: sentenceOf(hint, `no shape can reach ${where}`), lit: [] };
}

/** A page for each of the two or three placements that agree on the hint's squares. */
function agreeingPages({ about, placements }: StepHint, reason: string): HintPage[] {
  const ordinals = placements.length === 2 ? ['One', 'The other'] : ['One', 'Another', 'The last'];
  return placements.map((placement, at) => ({
    reason,
    detail: `${ordinals[at]!} is ${describePlacement(placement)}.`,
    lit: [about],
    shown: { placement },
  }));
}

/** A page for each of the one or two placements that no trial ruled out. */
function survivorPages({ about, placements, squares }: StepHint): HintPage[] {
  const covers = `which covers ${squares.join(', ')}`;
  return placements.map((placement, at) => ({
    detail: `That ${at > 0 ? 'also ' : ''}leaves ${describePlacement(placement)}, ${covers}.`,
    lit: [about],
    shown: { placement },
  }));
}

function emptiedPages({ squares, emptied }: StepHint): HintPage[] {
  if (emptied.length === 0) return [];
  const they = emptied.length === 1 ? 'it is' : 'they are';
  const detail = `With ${squares.join(', ')} marked, no shape can reach ${emptied.join(', ')}, so ${they} empty.`;
  return [{ detail, lit: emptied }];
}

function unreachedPages(hint: StepHint): HintPage[] {
  const opening = openingOf(hint);
  if (hint.misses.length + hint.uncounted.length === 0)
    return [{ ...opening, detail: 'Any that tried would hang off the board.' }];
  return hint.misses.map((miss) => ({
    ...opening,
    ...pictureOf(miss, []),
    detail: capitalise(`${describePlacement(miss.placement)} ${describeFault(miss)}.`),
  }));
}

function pagesOfRule(hint: StepHint): HintPage[] {
  const { rule, about, placements, ruledOut } = hint;
  const reason = sentenceOf(hint, reasonOf(hint));
  switch (rule) {
    case 'lineMet':
    case 'lineNeedsAll':
      return [{ reason, lit: [about] }];
    case 'onePlacement': {
      const placement = placements[0]!;
      const detail = `That placement is ${describePlacement(placement)}.`;
      return [{ ...openingOf(hint), detail, shown: { placement } }];
    }
    case 'allCover':
      return agreeingPages(hint, reason);
    case 'unreached':
      return unreachedPages(hint);
    case 'trial':
      return [
        ...ruledOut.flatMap((one) => trialPages(one, openingOf(hint))),
        ...survivorPages(hint),
        ...emptiedPages(hint),
      ];
  }
}

export function hintPages(hint: StepHint): HintPage[] {
  const uncounted = hint.uncounted.map((placement) => ({
    ...openingOf(hint),
    detail: `Not counted: ${describePlacement(placement)}, ruled out earlier.`,
    shown: { placement, clashes: placement.slug.squares },
  }));
  return [...pagesOfRule(hint), ...uncounted];
}
