import { PUZZLE_GRADES, type PuzzleGrade } from '../../core/battleslugs/puzzle/grades.js';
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
import { nameWhenAlone } from '../board/shot-words.js';
import type { NextPlace } from '../play/session.js';
import { shareKey } from '../play/share-screen.js';
import type { SoloEnding } from '../play/solo-play.js';
import { drawBanner } from '../play/title.js';
import type { PuzzleGame } from './puzzle-game.js';
import { drawPuzzleCard } from './puzzle-words.js';

/** The slugs of the answer, in the order of the shapes. */
export function slugsOf({ puzzle }: PuzzleGame): Slug[] {
  return puzzle.answer.toSorted((a, b) => a.shapeIndex - b.shapeIndex).map(({ slug }) => slug);
}

/**
 * A puzzle that is over: its answer, and its card. If another is wanted, it finishes with its grade.
 * It ignores Enter, which may have just solved the puzzle.
 */
export class PuzzleResultScreen extends Screen<'share' | PuzzleGrade | NextPlace> {
  readonly #game: PuzzleGame;
  readonly #ending: SoloEnding;

  constructor(theme: Theme, game: PuzzleGame, ending: SoloEnding) {
    super(theme);
    this.#game = game;
    this.#ending = ending;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const { isSolved } = this.#game;
    const player = nameWhenAlone(this.#game.player);
    const layout = new BoardLayout(theme, area, { size: PUZZLE_SIZE, lines: 1 });
    const { width } = layout.aside;
    const card = drawPuzzleCard(this.#game, this.#ending.note()).flatMap((line) =>
      indent(wrap(line, width - 4), 1),
    );
    const headline = isSolved ? `${player} solved the puzzle!` : `${player} gave up.`;
    const scene = new BoardScene(QUICK).slugs(slugsOf(this.#game));
    const harder = this.#harderGrade;
    return layout.compose({
      heading: 'puzzle',
      above: [centre(drawBanner(theme, headline, isSolved), layout.width)],
      panels: [{ scene, title: theme.strong('The answer') }],
      aside: [
        ...box(card, { width, title: 'Your card', style: theme.good }),
        '',
        ...this.#ending.remarks().flatMap((remark) => wrap(remark, width)),
        ...(harder ? ['', theme.good(`No hints! Ready for ${harder}? Press N.`)] : []),
      ],
      below: [],
    });
  }

  protected keys(): KeyBinding[] {
    const [{ grade }, harder] = [this.#game.clues, this.#harderGrade];
    return [
      shareKey(() => this.finish('share')),
      ...(harder
        ? [
            {
              label: 'N',
              bar: `try ${harder}`,
              help: 'a free puzzle of the next grade up',
              isButton: true,
              run: (): void => this.finish(harder),
            },
          ]
        : []),
      {
        label: 'R',
        bar: 'another',
        help: 'a free puzzle of the same grade',
        isButton: true,
        run: () => this.finish(grade),
      },
      { label: 'M', bar: 'menu', run: () => this.finish('menu') },
      { label: 'Esc', help: 'go back to where you came from', run: () => this.finish('back') },
    ];
  }

  protected about(): string[] {
    return [
      this.theme.strong('The result'),
      'The time is all the time that the board was on screen.',
    ];
  }

  /** The next grade up, which is offered after a puzzle is solved without hints. */
  get #harderGrade(): PuzzleGrade | undefined {
    const { isSolved, hintCount, clues } = this.#game;
    return isSolved && hintCount === 0
      ? PUZZLE_GRADES[PUZZLE_GRADES.indexOf(clues.grade) + 1]
      : undefined;
  }
}
