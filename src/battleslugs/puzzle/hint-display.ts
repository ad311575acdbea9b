import type { PuzzleHint } from '../../core/battleslugs/puzzle/hint.js';
import type { PuzzleMarks } from '../../core/battleslugs/puzzle/puzzle.js';
import type { ClueSubject } from '../../core/battleslugs/puzzle/solver.js';
import { Square } from '../../core/battleslugs/square.js';
import { wrap, wrapStyled } from '../../terminal/flow.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { BoardScene } from '../board/board-scene.js';
import type { HintPage } from './hint-page.js';
import { hintPages } from './hint-pages.js';
import { hintVerdict, nudgeLine } from './hint-words.js';

function squaresOf(subject: ClueSubject): readonly Square[] {
  if (typeof subject === 'number') return [];
  return subject instanceof Square ? [subject] : subject.squares;
}

/** A hint on the full screen. It starts as a nudge, and is then revealed a page at a time. */
export class HintDisplay {
  readonly hint: PuzzleHint;
  #isNudge = true;
  /** @multiplicity 1..* */
  #pages: readonly HintPage[];
  #index = 0;

  constructor(hint: PuzzleHint) {
    this.hint = hint;
    this.#pages = [{ lit: [hint.focus, ...(hint.rule === 'wrongMark' ? [] : hint.trail)] }];
  }

  get isNudge(): boolean {
    return this.#isNudge;
  }

  get pageCount(): number {
    return this.#pages.length;
  }

  /** The index of the shape to highlight beside the board. */
  get litShape(): number | undefined {
    const { lit, shown } = this.#page;
    return lit.find((subject) => typeof subject === 'number') ?? shown?.placement.shapeIndex;
  }

  reveal(): void {
    this.#isNudge = false;
    this.#pages = this.hint.rule === 'wrongMark' ? [{ lit: [] }] : hintPages(this.hint);
  }

  /** Turns the page. The first page follows the last. */
  step(by: 1 | -1): void {
    this.#index = (this.#index + by + this.pageCount) % this.pageCount;
  }

  /** The player's marks and all that the page lays on the board, so that the counts agree with it. */
  withSupposed(marks: PuzzleMarks): PuzzleMarks {
    const { slug = [], empty = [] } = this.#page.supposed ?? {};
    const shown = this.#page.shown?.placement.slug.squares ?? [];
    return { slug: [...marks.slug, ...slug, ...shown], empty: [...marks.empty, ...empty] };
  }

  drawOn(scene: BoardScene): void {
    const { hint } = this;
    const { lit, shown, supposed } = this.#page;
    for (const square of lit.flatMap(squaresOf)) scene.light(square);
    // A trial shows a board that turns out to be wrong, so the hint's squares have no place on it.
    if (!this.#isNudge && !supposed) {
      for (const square of hint.squares) scene.frame(square, 'hint');
      for (const square of this.#emptied) scene.mark(square, 'empty');
    }
    const laid = [...(hint.rule === 'wrongMark' ? [] : hint.placed), ...(supposed?.laid ?? [])];
    for (const square of supposed?.empty ?? []) scene.mark(square, 'empty');
    for (const square of supposed?.slug ?? [])
      if (!laid.some(({ slug }) => slug.covers(square))) scene.mark(square, 'slug');
    for (const { slug, shapeIndex } of laid.filter((one) => one !== shown?.placement))
      scene.pinned(slug, shapeIndex, () => false);
    if (!shown) return;
    const { placement, clashes = [] } = shown;
    scene.held(placement.slug, placement.shapeIndex, (square) => clashes.includes(square));
  }

  /** If the verdict does not fit as well as the page, it is left out: the frames also give it. */
  describe(theme: Theme, { width, height }: Size): string[] {
    if (this.#isNudge) return wrapStyled([nudgeLine(this.hint)], width, theme.warm);
    const { reason, detail } = this.#page;
    const words = [reason ?? [], detail ?? []].flat().flatMap((text) => text.split(' '));
    const emptied = this.#emptied.length > 0 ? ` No slug on ${this.#emptied.join(', ')}.` : '';
    const verdict = theme.warm(hintVerdict(this.hint) + emptied);
    const number =
      this.pageCount > 1 ? [theme.muted(`(${this.#index + 1} of ${this.pageCount})`)] : [];
    const layouts = [
      [...wrap([...number, verdict], width), ...wrap(words, width)],
      wrap([...number, verdict, ...words], width),
    ];
    return layouts.find(({ length }) => length <= height) ?? wrap([...number, ...words], width);
  }

  get #emptied(): readonly Square[] {
    return this.hint.rule === 'wrongMark' ? [] : this.hint.emptied;
  }

  get #page(): HintPage {
    return this.#pages[this.#index]!;
  }
}
