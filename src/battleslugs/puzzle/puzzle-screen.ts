import type { Belief } from '../../core/battleslugs/notes.js';
import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import type { LineProgress } from '../../core/battleslugs/puzzle/puzzle.js';
import type { Square } from '../../core/battleslugs/square.js';
import { QUICK } from '../../core/battleslugs/variant.js';
import { Point } from '../../core/point.js';
import { wrap } from '../../terminal/flow.js';
import { unlistedIf, type KeyBinding } from '../../terminal/key-table.js';
import type { Key } from '../../terminal/keys.js';
import { centre, fitHeight, indent, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardControls, type SquareAction } from '../board/board-controls.js';
import { BoardLayout } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { BoardScreen, type Resignation } from '../board/board-screen.js';
import { swatch } from '../board/legends.js';
import { drawTray } from '../board/shape-tray.js';
import { ANY_SLUG } from '../board/shot-words.js';
import { HintDisplay } from './hint-display.js';
import { beliefOf, type PuzzleView } from './puzzle-game.js';
import { describeBrokenClues, describePuzzle, drawCount, PUZZLE_RULES } from './puzzle-words.js';

/** The status, or a hint's reason. With more, an 80×22 screen would lose the large squares. */
const LEAST_LINES = 2;
/** The gap between the rows' counts and the column beside them. */
const GAP = 2;
/** Above the first row of squares are the board's title and the columns' letters. */
const LINES_ABOVE_SQUARES = 2;

const LEGEND = [
  ['givenSlug', 'given slug'],
  ['givenEmpty', 'given empty'],
  ['slug', 'slug'],
  ['empty', 'no slug'],
  ['shaded', 'count met'],
] as const;

function drawLegend(theme: Theme): string {
  return LEGEND.map(([mark, name]) => `${swatch(theme, mark)} ${name}`).join('   ');
}

/** A puzzle in play. It finishes by itself when the puzzle is solved. */
export class PuzzleScreen extends BoardScreen<'over'> {
  readonly #game: PuzzleView;
  /** On the player's first puzzle, the rules stand beside the board. */
  readonly #isFirst: boolean;
  readonly #controls: BoardControls;
  #hint: HintDisplay | undefined;

  constructor(theme: Theme, game: PuzzleView, isFirst: boolean) {
    super(theme);
    const { shapes } = game.puzzle;
    this.#game = game;
    this.#isFirst = isFirst;
    this.#controls = new BoardControls(PUZZLE_SIZE, game.notes, () => shapes);
    game.onChange(() => {
      this.#hint = undefined;
      if (game.isOver) this.finish('over');
    });
  }

  override press(key: Key, stage: Size): void {
    this.#game.noteActivity();
    super.press(key, stage);
  }

  override tick(): void {
    this.#hint?.advance();
  }

  protected override animationDelay(): number | undefined {
    return this.#hint?.delay;
  }

  protected board(area: Size): string[] {
    const { theme } = this;
    const { aim, held } = this.#controls;
    const layout = new BoardLayout(theme, area, { size: PUZZLE_SIZE, lines: LEAST_LINES });
    const lines = this.#game.puzzle.lines(this.#game.marks(held?.index));
    const counts = lines.map((line) => drawCount(theme, line));
    const { width, height } = layout.cell;
    const rowCounts = counts
      .slice(0, PUZZLE_SIZE)
      .flatMap((count) => fitHeight([], height).with(Math.floor((height - 1) / 2), count));
    const found = lines.slice(0, PUZZLE_SIZE).reduce((sum, line) => sum + line.found, 0);
    const panel = {
      scene: this.#drawScene(),
      focus: held?.slug.head ?? aim.square,
      title: theme.strong(describePuzzle(this.#game)),
      note: `${found}/${QUICK.segmentCount}`,
      footer: counts
        .slice(PUZZLE_SIZE)
        .map((count) => centre(count, width))
        .join(''),
    };
    return layout.compose({
      heading: 'puzzle',
      panels: [panel],
      margin: [...fitHeight([], LINES_ABOVE_SQUARES), ...rowCounts],
      aside: indent(this.#drawShapes(layout), GAP),
      below: this.#drawBelow(lines, { width: layout.textWidth, height: layout.lines }),
    });
  }

  protected boardKeys(): KeyBinding[] {
    const [game, hint, held] = [this.#game, this.#hint?.hint, this.#controls.held];
    const toggle = (belief: Belief, bar: string): SquareAction => ({
      bar,
      help: `mark ${belief === 'slug' ? 'a' : 'no'} slug, or take that mark off`,
      run: (at) => game.toggle(at, belief),
    });
    const hintKey = {
      label: 'T',
      bar: hint ? (beliefOf(hint) ? `mark ${beliefOf(hint)!}` : 'rub it out') : 'hint',
      help: 'a hint, which is counted. T again applies it, and Esc hides it',
      isButton: hint !== undefined,
      run: (): void => {
        if (hint) game.mark(hint.squares, beliefOf(hint));
        else this.#hint = new HintDisplay(game.takeHint(true));
      },
    };
    // The key bar has no room for every key, so it leaves out those that are least needed.
    const hasBegun = game.notes.edits.length > 0;
    const { move, act, turn, shape, undo, mark, rubOut, rest } = this.#controls.keys(
      toggle('slug', 'slug'),
      toggle('empty', 'no slug'),
    );
    return [
      unlistedIf(!held && (hint !== undefined || hasBegun), move),
      unlistedIf(!held && hint !== undefined, act),
      unlistedIf(held !== undefined, hintKey),
      ...[turn, shape, undo, mark, unlistedIf(!held, rubOut), ...rest],
      { label: 'Esc', bar: 'hide', isOff: !hint, run: () => (this.#hint = undefined) },
    ];
  }

  protected about(): string[] {
    const rules = `${PUZZLE_RULES.join(' ')} ${ANY_SLUG} Slugs may touch.`;
    return [
      this.theme.strong('How to play'),
      ...wrap(rules, 76),
      'A count of 3 shows as 1/3 while it is short, ✓3 when it is met, 4>3 when it',
      'is exceeded, and 1!3 when too few squares are left for it.',
      drawLegend(this.theme),
    ];
  }

  protected override resignation(): Resignation {
    const cost = 'This ends the puzzle, and shows the answer.';
    return { text: 'Give up', cost, run: () => this.#game.giveUp() };
  }

  #drawScene(): BoardScene {
    const { puzzle, notes } = this.#game;
    const { held } = this.#controls;
    const scene = new BoardScene(QUICK);
    for (const [square, state] of puzzle.squares(this.#game.marks(held?.index))) {
      // A square that is slug only through a pin shows that pin, and no mark.
      if (state !== 'slug' || notes.marks.get(square) === 'slug') scene.mark(square, state);
    }
    this.#hint?.drawOn(scene);
    this.#controls.drawOn(scene, (square, index) => this.#faultAt(square, index) !== undefined);
    return scene;
  }

  /** The visible clue, mark or pin that keeps a held or pinned shape off one of its squares. */
  #faultAt(square: Square, index: number): string | undefined {
    const { puzzle, notes } = this.#game;
    const { held } = this.#controls;
    const { squares } = held?.index === index ? held.slug : notes.pins.get(index)!;
    const { slug, empty } = this.#game.marks(held?.index);
    if (puzzle.givenAt(square) === false || empty.includes(square))
      return `${square.name} is empty`;
    const other = [...notes.pins].find(
      ([at, pin]) => at !== index && at !== held?.index && pin.covers(square),
    );
    if (other) return `shape ${other[0] + 1} is on ${square.name}`;
    const overfilled = puzzle
      .lines({ slug: [...slug, ...squares], empty })
      .find((line) => line.state === 'exceeded' && line.squares.includes(square));
    return overfilled && `it overfills ${overfilled.name}`;
  }

  /** A refusal, what is being typed, how the shape in hand fits, or else a broken clue. */
  #status(lines: readonly LineProgress[]): string | undefined {
    const { bad } = this.theme;
    const { aim, held } = this.#controls;
    if (this.refusal) return bad(this.refusal);
    if (aim.unfinished) return `Typing ${aim.unfinished}_`;
    if (!held)
      return this.#hint ? undefined : describeBrokenClues(lines).map((text) => bad(text))[0];
    const fault = held.slug.squares.map((at) => this.#faultAt(at, held.index)).find(Boolean);
    const name = `Shape ${held.index + 1}`;
    return fault ? bad(`${name} does not fit: ${fault}.`) : `${name} fits here.`;
  }

  #drawBelow(lines: readonly LineProgress[], area: Size): string[] {
    const { theme } = this;
    const status = this.#status(lines);
    const hint = this.#hint?.describe(theme, area);
    if (hint) return status ? [...hint.slice(0, area.height - 1), status] : hint;
    const { hintCount } = this.#game;
    const hints = hintCount > 0 ? ` Hints taken: ${hintCount}.` : '';
    const advice = `To try a shape on the board, press S or click on it.${hints}`;
    return [
      status ?? theme.muted(advice),
      ...(area.height > LEAST_LINES ? [''] : []),
      drawLegend(theme),
    ];
  }

  /** The rules if they are wanted, and the shapes. This also tells the mouse where things are. */
  #drawShapes(layout: BoardLayout): string[] {
    const width = layout.aside.width - GAP;
    const top = [...(this.#isFirst ? PUZZLE_RULES : []), ''];
    const held = this.#controls.held?.index;
    const tiles = this.#game.puzzle.shapes.map((shape, at) => ({ shape, isLit: at === held }));
    const area = { width, height: layout.aside.height - top.length };
    const corner = layout.asideCorner.plus(new Point(GAP, top.length));
    this.#controls.drawnAt(layout, { tiles, area, corner });
    return [...top, ...drawTray(this.theme, tiles, area, layout.cell)];
  }
}
