import type { ShapePlacement } from '../../core/battleslugs/puzzle/position.js';
import type { PuzzleHint } from '../../core/battleslugs/puzzle/puzzle.js';
import type { ClueSubject, PuzzleStep } from '../../core/battleslugs/puzzle/solver.js';
import { Square } from '../../core/battleslugs/square.js';
import { wrap } from '../../terminal/flow.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { BoardScene } from '../board/board-scene.js';
import { hintSentences } from './hint-words.js';

/** How long each of a hint's placements is shown before the next. */
const PLACEMENT_MS = 1500;

function squaresOf(subject: ClueSubject): readonly Square[] {
  if (typeof subject === 'number') return [];
  return subject instanceof Square ? [subject] : subject.squares;
}

/** A hint on the full screen. Its placements overlap, so they are drawn one at a time, in turn. */
export class HintDisplay {
  readonly hint: PuzzleHint;
  readonly #step: PuzzleStep | undefined;
  readonly #placements: readonly (ShapePlacement & { broken?: ClueSubject })[];
  #shown = 0;

  constructor(hint: PuzzleHint) {
    this.hint = hint;
    this.#step = hint.rule === 'wrongMark' ? undefined : hint;
    const { placements = [], ruledOut = [] } = this.#step ?? {};
    const wrong = ruledOut.map(({ placement, broken }) => ({ ...placement, broken }));
    this.#placements = [...wrong, ...placements];
  }

  get delay(): number | undefined {
    return this.#placements.length > 1 ? PLACEMENT_MS : undefined;
  }

  advance(): void {
    this.#shown = (this.#shown + 1) % this.#placements.length;
  }

  /** Frames the squares that it settles, and lights those that its reason is about. */
  drawOn(scene: BoardScene): void {
    for (const square of this.hint.squares) scene.frame(square, 'hint');
    if (!this.#step) return;
    const shown = this.#placements[this.#shown];
    const about = [this.#step.about, shown?.broken ?? []].flat().flatMap(squaresOf);
    for (const square of about) scene.light(square);
    for (const { slug, shapeIndex } of this.#step.placed)
      scene.pinned(slug, shapeIndex, () => false);
    if (shown) scene.pinned(shown.slug, shown.shapeIndex, () => shown.broken !== undefined);
  }

  /** If only the reason fits the area, the frames and the key bar still say what is to be marked. */
  describe(theme: Theme, { width, height }: Size): string[] {
    const [verdict, reason = ''] = hintSentences(this.hint);
    const { length } = this.#placements;
    const fate = this.#placements[this.#shown]?.broken === undefined ? '' : ', ruled out';
    const caption = length > 1 ? `  Placement ${this.#shown + 1} of ${length}${fate}.` : '';
    const why = wrap(reason, width);
    if (why.length < height) return [theme.warm(verdict) + theme.muted(caption), ...why];
    const runOn = wrap([theme.warm(verdict), ...reason.split(' ')], width);
    return runOn.length <= height ? runOn : why;
  }
}
