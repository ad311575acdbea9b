import type { Belief } from '../../core/battleslugs/notes.js';
import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import type { PuzzleMarks } from '../../core/battleslugs/puzzle/puzzle.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { QUICK } from '../../core/battleslugs/variant.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardControls, type BoardKeys, type SquareAction } from '../board/board-controls.js';
import { BoardScene } from '../board/board-scene.js';
import type { Tile } from '../board/shape-tray.js';
import type { HintDisplay } from './hint-display.js';
import type { PuzzleView } from './puzzle-game.js';

/** A puzzle's board on the full screen: the player's marks, pins and cursor, and how they fit the clues. */
export class PuzzleBoard {
  readonly controls: BoardControls;
  readonly #game: PuzzleView;

  constructor(game: PuzzleView) {
    const { notes, puzzle } = game;
    this.#game = game;
    this.controls = new BoardControls({
      size: PUZZLE_SIZE,
      notes,
      shapes: (): readonly Shape[] => puzzle.shapes,
      pins: (): ReadonlyMap<number, Slug> => notes.pins,
    });
  }

  /** What is on show: a drag under way counts, and a pin that has been picked up does not. */
  get marks(): PuzzleMarks {
    return this.#game.marks(this.controls.marks, this.controls.pins);
  }

  keys(): BoardKeys {
    const game = this.#game;
    const toggle = (belief: Belief, bar: string, help: string): SquareAction => ({
      bar,
      help,
      brush: { belief, isFree: (square) => game.puzzle.givenAt(square) === undefined },
      run: (square) => game.toggle(square, belief),
    });
    return this.controls.keys(
      toggle('slug', 'slug', 'mark a slug, or take that off. A drag marks many'),
      toggle('empty', 'no slug', 'mark no slug, or take that off'),
    );
  }

  /** The shapes, with each pinned one ticked off, and the one in hand or in a hint lit. */
  tiles(theme: Theme, litIndex = this.controls.held?.index): Tile[] {
    return this.#game.puzzle.shapes.map((shape, index) => {
      const isPinned = this.controls.pins.some(([pinned]) => pinned === index);
      const caption = theme.strong(String(index + 1)) + (isPinned ? theme.good(' ✓') : '');
      return { shape, index, caption, isLit: index === litIndex };
    });
  }

  /** A whole hint lays shapes of its own, so the player's are drawn beneath it. */
  draw(hint: HintDisplay | undefined): BoardScene {
    const scene = new BoardScene(QUICK);
    const { marks } = this.controls;
    for (const [square, state] of this.#game.puzzle.squares(this.marks)) {
      // A square that is slug only through a pin shows that pin, and no mark.
      if (state !== 'slug' || marks.get(square) === 'slug') scene.mark(square, state);
    }
    this.controls.drawOn(
      scene,
      (square, index, slug) => this.#faultAt(square, index, slug) !== undefined,
    );
    hint?.drawOn(scene);
    return scene;
  }

  /** Why the shape in hand cannot lie where it is, if it cannot. */
  faultOf({ index, slug }: { index: number; slug: Slug }): string | undefined {
    return slug.squares.map((square) => this.#faultAt(square, index, slug)).find(Boolean);
  }

  /** The visible clue, mark or pin that keeps a held or pinned shape off one of its squares. */
  #faultAt(square: Square, index: number, { squares }: Slug): string | undefined {
    const { puzzle } = this.#game;
    const { slug, empty } = this.marks;
    if (puzzle.givenAt(square) === false || empty.includes(square))
      return `${square.name} is empty`;
    const other = this.controls.pinOn(square, index);
    if (other !== undefined) return `shape ${other + 1} is on ${square.name}`;
    const overfilled = puzzle
      .lines({ slug: [...slug, ...squares], empty })
      .find((line) => line.state === 'exceeded' && line.squares.includes(square));
    return overfilled && `it overfills ${overfilled.name}`;
  }
}
