import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import { Point } from '../../core/point.js';
import { wrap } from '../../terminal/flow.js';
import { unlistedIf, type KeyBinding } from '../../terminal/key-table.js';
import { indent, type Size } from '../../terminal/layout.js';
import type { Clock } from '../../terminal/lifetime.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../board/board-layout.js';
import type { BoardScene } from '../board/board-scene.js';
import { BoardScreen, type Resignation } from '../board/board-screen.js';
import { Legend } from '../board/legends.js';
import { ShapeTray } from '../board/shape-tray.js';
import { ANY_SLUG } from '../board/shot-words.js';
import { drawClue, explainClues, placeClues } from './clues.js';
import { HintDisplay } from './hint-display.js';
import { PuzzleBoard } from './puzzle-board.js';
import { beliefOf, type PuzzleView } from './puzzle-game.js';
import {
  describeBrokenClues,
  describeGoal,
  describePuzzle,
  puzzleRules,
  squaresLeftToMark,
} from './puzzle-words.js';

/** The status, or a hint's reason. With more, an 80×22 screen would lose the large squares. */
const LEAST_LINES = 2;
/** The gap between the rows' counts and the column beside them. */
const GAP = 2;
const AIDS = 'Drag to mark many squares. To try a shape, press S or click on it.';

/** A puzzle in play. It finishes by itself when the puzzle is solved. */
export class PuzzleScreen extends BoardScreen<'over'> {
  readonly #game: PuzzleView;
  readonly #clock: Clock;
  readonly #board: PuzzleBoard;
  /** The nudge or hint on show. It goes when the marks or pins change. */
  #hint: HintDisplay | undefined;

  constructor(theme: Theme, game: PuzzleView, clock: Clock) {
    super(theme, game);
    this.#game = game;
    this.#clock = clock;
    this.#board = new PuzzleBoard(game);
    game.onChange((change) => {
      if (change === 'move') this.#hint = undefined;
      if (game.isOver) this.finish('over');
    });
  }

  protected override setWatched(isWatched: boolean): void {
    if (isWatched && !this.isAsking) this.#game.startClock(this.#clock);
    else this.#game.stopClock();
  }

  protected board(area: Size): string[] {
    const { theme } = this;
    const { puzzle } = this.#game;
    const { controls, marks } = this.#board;
    const layout = new BoardLayout(theme, area, { size: PUZZLE_SIZE, lines: LEAST_LINES });
    // A shape in hand takes over the board and the status, and the hint waits until it is put back.
    const hint = controls.held && !this.#hint?.isNudge ? undefined : this.#hint;
    const lines = puzzle.lines(hint?.withSupposed(marks) ?? marks);
    const clues = lines.map((line) => drawClue(theme, line));
    const { margin, footer } = placeClues(
      clues.slice(0, PUZZLE_SIZE),
      clues.slice(PUZZLE_SIZE),
      layout.cell,
    );
    const found = puzzle
      .lines(marks)
      .slice(0, PUZZLE_SIZE)
      .reduce((sum, line) => sum + line.found, 0);
    const scene = this.#board.draw(hint);
    const panel = {
      scene,
      focus: controls.held?.slug.head ?? controls.aim.square,
      title: theme.strong(describePuzzle(this.#game)),
      note: `${found}/${puzzle.segmentCount}`,
      footer,
    };
    const textArea = { width: layout.textWidth, height: layout.lines };
    const status = this.#status(hint ? [] : describeBrokenClues(lines));
    const words = hint?.describe(theme, textArea);
    const legend = this.#legend(layout.cell, scene);
    return layout.compose({
      heading: 'puzzle',
      panels: [panel],
      margin,
      aside: indent(this.#drawShapes(layout, hint), GAP),
      below: words
        ? [...words.slice(0, layout.lines - Number(status !== undefined)), status ?? '']
        : [
            status ?? this.#advice(),
            ...(layout.lines > LEAST_LINES ? [theme.muted(AIDS)] : []),
            legend,
          ],
    });
  }

  protected boardKeys(): KeyBinding[] {
    const { move, act, turn, shape, undo, mark, rubOut, rest } = this.#board.keys();
    const isHolding = this.#board.controls.held !== undefined;
    const isTold = this.#hint?.isNudge === false && !isHolding;
    const { apply, step, take, hide } = this.#hintKeys(isTold);
    const left = isHolding ? [] : squaresLeftToMark(this.#game, this.#game.marks());
    const markRest = {
      label: 'M',
      bar: 'mark the rest',
      help: 'once only slug squares are left, mark them all. It is no hint',
      isButton: true,
      isOff: left.length === 0,
      run: (): void => this.#game.mark(left, 'slug'),
    };
    // The key bar has no room for every key, so it leaves out those that are least needed.
    const hasBegun = this.#game.notes.edits.length > 0 || this.#hint !== undefined;
    return [
      ...[apply, step, markRest, unlistedIf(!isHolding && hasBegun, move), act],
      ...[unlistedIf(isHolding || isTold, take), turn, shape, undo, mark],
      ...[unlistedIf(!isHolding, rubOut), ...rest, hide],
    ];
  }

  protected about(area: Size): string[] {
    const { theme } = this;
    const { cell } = new BoardLayout(theme, area, { size: PUZZLE_SIZE, lines: LEAST_LINES });
    const rules = `${puzzleRules(this.#game).join(' ')} ${ANY_SLUG} Slugs may touch. ${describeGoal(this.#game)}`;
    return [
      theme.strong('How to play'),
      ...wrap(rules, 76),
      explainClues(theme),
      this.#legend(cell, this.#board.draw(undefined)),
    ];
  }

  protected override resignation(): Resignation {
    const cost = 'This ends the puzzle, and shows the answer.';
    return { text: 'Give up', cost, run: () => this.#game.giveUp() };
  }

  /** `isTold` says that a whole hint is on show, and not just its nudge. */
  #hintKeys(isTold: boolean): Record<'take' | 'step' | 'apply' | 'hide', KeyBinding> {
    const [game, display] = [this.#game, this.#hint];
    const belief = display && beliefOf(display.hint);
    const isOnPin = display?.hint.squares.some(
      (square) => this.#board.controls.pinOn(square) !== undefined,
    );
    return {
      take: {
        label: 'T',
        bar: display ? 'hint' : 'nudge',
        help: 'a nudge, and then its hint. The two count as one hint',
        run: () => this.#takeHint(),
      },
      step: {
        label: '←→',
        keys: ['right', 'left'],
        bar: 'why',
        help: "step through a hint's reasons. Enter marks it, and Esc hides it",
        isOff: !isTold || display!.pageCount === 1,
        run: ({ name }) => display!.step(name === 'left' ? -1 : 1),
      },
      apply: {
        label: 'Enter',
        keys: ['return'],
        bar: belief ? 'mark it' : isOnPin ? 'take its pin off' : 'rub it out',
        isSingle: true,
        isButton: true,
        isOff: !isTold,
        run: () => game.markHint(display!.hint),
      },
      hide: { label: 'Esc', bar: 'hide', isOff: !display, run: () => (this.#hint = undefined) },
    };
  }

  #takeHint(): void {
    if (!this.#hint) this.#hint = new HintDisplay(this.#game.takeNudge(true));
    else if (this.#hint.isNudge) {
      const whole = new HintDisplay(this.#game.takeHint(true));
      whole.reveal();
      this.#hint = whole;
    }
  }

  /** A puzzle may give no square of one kind, and then that sign is left out. */
  #legend(cell: Size, scene: BoardScene): string {
    const kinds = new Set(
      this.#game.clues.given.map(({ isSlug }) => (isSlug ? 'givenSlug' : 'givenEmpty')),
    );
    return new Legend(this.theme, cell, scene).line([
      ...[...kinds].sort().reverse(),
      'slug',
      'empty',
      'shaded',
    ]);
  }

  /** A refusal, what is being typed, how the shape in hand fits, or else a broken clue. */
  #status(brokenClues: readonly string[]): string | undefined {
    const { bad } = this.theme;
    const { aim, held } = this.#board.controls;
    if (this.refusal) return bad(this.refusal);
    if (aim.unfinished) return `Typing ${aim.unfinished}_`;
    if (!held) return brokenClues.map((text) => bad(text))[0];
    const fault = this.#board.faultOf(held);
    const name = `Shape ${held.index + 1}`;
    return fault ? bad(`${name} does not fit: ${fault}.`) : `${name} fits here.`;
  }

  #advice(): string {
    const { hintCount } = this.#game;
    if (squaresLeftToMark(this.#game, this.#board.marks).length > 0)
      return this.theme.good('Every square that is left must be slug. Press M to mark them all.');
    const hints = hintCount > 0 ? ` Hints taken: ${hintCount}.` : '';
    return describeGoal(this.#game) + hints;
  }

  /** The rules and the shapes. This also tells the mouse where things are. */
  #drawShapes(layout: BoardLayout, hint: HintDisplay | undefined): string[] {
    const rules = puzzleRules(this.#game);
    const area = { width: layout.aside.width - GAP, height: layout.aside.height - rules.length };
    const tray = new ShapeTray(this.#board.tiles(this.theme, hint?.litShape), area, layout.cell);
    const corner = layout.asideCorner.plus(new Point(GAP, rules.length));
    this.#board.controls.drawnAt(layout.squaresOf(0), tray, corner);
    return [...rules, ...tray.draw(this.theme)];
  }
}
