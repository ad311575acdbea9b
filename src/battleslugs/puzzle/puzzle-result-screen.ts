import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import { QUICK } from '../../core/battleslugs/variant.js';
import { wrap } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { box, centre, indent, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import type { NextPlace } from '../play/session.js';
import { drawBanner } from '../play/title.js';
import type { PuzzleGame } from './puzzle-game.js';

/** What the result screen says beside the board. */
export interface PuzzleEnding {
  readonly card: readonly string[];
  /** Sentences on the streak. It is asked again for each frame. */
  readonly remarks: () => readonly string[];
  readonly shareKey: KeyBinding;
}

/** The slugs of the answer, in the order of the shapes. */
export function slugsOf({ puzzle }: PuzzleGame): Slug[] {
  return puzzle.answer.toSorted((a, b) => a.shapeIndex - b.shapeIndex).map(({ slug }) => slug);
}

/** A puzzle that is over: its answer, and its card. It ignores Enter, which may have just solved it. */
export class PuzzleResultScreen extends Screen<'another' | NextPlace> {
  readonly #game: PuzzleGame;
  readonly #ending: PuzzleEnding;

  constructor(theme: Theme, game: PuzzleGame, ending: PuzzleEnding) {
    super(theme);
    this.#game = game;
    this.#ending = ending;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const { player, isSolved } = this.#game;
    const layout = new BoardLayout(theme, area, { size: PUZZLE_SIZE, lines: 1 });
    const { width } = layout.aside;
    const card = this.#ending.card.flatMap((line) => indent(wrap(line, width - 4), 1));
    const headline = isSolved ? `${player} solved the puzzle!` : `${player} gave up.`;
    const scene = new BoardScene(QUICK).slugs(slugsOf(this.#game));
    return layout.compose({
      heading: 'puzzle',
      above: [centre(drawBanner(theme, headline, isSolved), layout.width)],
      panels: [{ scene, title: theme.strong('The answer') }],
      aside: [
        ...box(card, { width, title: 'Your card', style: theme.good }),
        '',
        ...this.#ending.remarks().flatMap((remark) => wrap(remark, width)),
      ],
      below: [],
    });
  }

  protected keys(): KeyBinding[] {
    const help = 'a free puzzle of the same grade';
    return [
      this.#ending.shareKey,
      { label: 'R', bar: 'another', help, isButton: true, run: () => this.finish('another') },
      { label: 'M', bar: 'menu', run: () => this.finish('menu') },
      { label: 'Esc', help: 'go back to where you came from', run: () => this.finish('back') },
    ];
  }

  protected about(): string[] {
    return [this.theme.strong('The result'), 'The time leaves out pauses of over five minutes.'];
  }
}
