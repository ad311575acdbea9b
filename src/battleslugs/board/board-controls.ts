import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import type { Belief, Notes } from '../../core/battleslugs/notes.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Point } from '../../core/point.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { confirms, type Key } from '../../terminal/keys.js';
import { ACT_KEYS, Aim, clickedOn, MOVE_KEYS, type Locate } from './aim.js';
import type { BoardScene } from './board-scene.js';
import type { ShapeTray } from './shape-tray.js';
import { strokeOf, type Brush, type Stroke } from './stroke.js';

/** Something that a key does to the square under the cursor. */
export interface SquareAction {
  /** A word for the key bar. */
  readonly bar: string;
  readonly help: string;
  readonly isIrreversible?: boolean;
  /** Set if a drag does the same to many squares. */
  readonly brush?: Brush;
  readonly run: (square: Square) => void;
}

/** A board that a player takes notes on. */
export interface NotedBoard {
  readonly size: number;
  readonly notes: Notes;
  /** The shapes to be found, or an empty list while they are hidden. */
  shapes(): readonly Shape[];
  /** The pins that still stand, by the index of their shape. */
  pins(): ReadonlyMap<number, Slug>;
  isDead?(index: number): boolean;
}

/** The bindings that a board offers. A screen lists those that it wants, in its own order. */
export type BoardKeys = Readonly<
  Record<'move' | 'act' | 'turn' | 'shape' | 'undo' | 'mark' | 'rubOut', KeyBinding> & {
    /** Esc, and the shortcuts that are off. They come last, and before any other Esc. */
    rest: readonly KeyBinding[];
  }
>;

const NOWHERE = (): undefined => undefined;

/**
 * What a player does on a board whose slugs are hidden from them: move the cursor, mark squares,
 * and take a shape in hand to try it out and pin it. The marks and pins are kept in `Notes`.
 */
export class BoardControls {
  readonly aim: Aim;
  readonly #board: NotedBoard;
  #squareAt: Locate<Square> = NOWHERE;
  #shapeIndexAt: Locate<number> = NOWHERE;
  #held: { index: number; shape: Shape } | undefined;
  /** The drag under way. It is put in the notes, as one edit, when the button comes up. */
  #stroke: Stroke | undefined;

  constructor(board: NotedBoard) {
    this.aim = new Aim(board.size);
    this.#board = board;
  }

  /** The marks in the notes, as the drag under way would leave them. */
  get marks(): ReadonlyMap<Square, Belief> {
    const marks = new Map(this.#board.notes.marks);
    const { squares = [], belief } = this.#stroke ?? {};
    for (const square of squares) {
      if (belief) marks.set(square, belief);
      else marks.delete(square);
    }
    return marks;
  }

  /** The pins that lie on the board. One that has been picked up is not among them. */
  get pins(): [number, Slug][] {
    return [...this.#board.pins()].filter(([index]) => index !== this.#held?.index);
  }

  /** The shape in hand, where it now lies. */
  get held(): { index: number; slug: Slug } | undefined {
    return this.#held && { index: this.#held.index, slug: this.aim.carry(this.#held.shape) };
  }

  /** The index of a shape that is pinned on a square, apart from the shape `except`. */
  pinOn(square: Square, except?: number): number | undefined {
    return this.pins.find(([index, slug]) => index !== except && slug.covers(square))?.[0];
  }

  /** Records where the board and its shapes are drawn, for the mouse. */
  drawnAt(squareAt: Locate<Square>, tray: ShapeTray, trayCorner: Point): void {
    this.#squareAt = squareAt;
    this.#shapeIndexAt = (place): number | undefined => tray.indexAt(place.minus(trayCorner));
  }

  /** Draws the pins, and the shape in hand or the cursor. `clashes` says where a shape cannot lie. */
  drawOn(scene: BoardScene, clashes: (square: Square, index: number, slug: Slug) => boolean): void {
    const { held } = this;
    for (const [index, slug] of this.pins)
      scene.pinned(slug, index, (at) => clashes(at, index, slug));
    if (held) scene.held(held.slug, held.index, (at) => clashes(at, held.index, held.slug));
    else scene.aim(this.aim.square);
  }

  /**
   * `act` is on Enter and a click, and `mark` on P and a right click. `isBlank` says that no mark
   * or pin can be seen, so that there is nothing to rub out.
   */
  keys(act: SquareAction, mark: SquareAction, isBlank = this.#board.notes.isBlank): BoardKeys {
    const [{ notes }, held] = [this.#board, this.#held];
    const hasShapes = this.#board.shapes().length > 0;
    const pinUnderCursor = this.pinOn(this.aim.square);
    const steer = (key: Key): void => this.#steer(key, key.drag?.button === 'right' ? mark : act);
    return {
      move: {
        ...MOVE_KEYS,
        bar: held ? 'move' : 'aim',
        help: 'aim with the arrows, by typing a square, or with the mouse',
        run: steer,
      },
      act: {
        ...ACT_KEYS,
        bar: held ? 'pin' : act.bar,
        help: `or Space, or a click: ${act.help}`,
        isSingle: held !== undefined,
        isIrreversible: ({ at }) =>
          !held && act.isIrreversible === true && (!at || this.#squareAt(at) !== undefined),
        run: steer,
      },
      turn: {
        label: 'R',
        bar: held && 'turn',
        help: hasShapes ? 'turn the shape in hand, or lift the pin under the cursor' : undefined,
        isOff: !held && pinUnderCursor === undefined,
        run: () =>
          held
            ? (this.#held = { ...held, shape: held.shape.rotated() })
            : this.#take(pinUnderCursor),
      },
      shape: {
        label: 'S',
        bar: held ? 'next' : 'shape',
        help: hasShapes
          ? 'the next free shape, or click any. Enter pins it, Esc puts it back'
          : undefined,
        isOff: !hasShapes,
        run: () => this.#takeNextFree(),
      },
      undo: {
        label: 'U',
        bar: notes.edits.length > 0 ? 'undo' : undefined,
        help: `undo the last mark${hasShapes ? ', pin' : ''} or rubbing out`,
        run: () => notes.undo(),
      },
      mark: {
        label: 'P',
        bar: mark.bar,
        help: `or a right click or drag: ${mark.help}`,
        isOff: held !== undefined,
        run: () => mark.run(this.aim.settle()),
      },
      rubOut: {
        label: 'X',
        bar: held ? 'unpin' : 'rub out',
        help: hasShapes
          ? 'rub out every mark and pin, or only the pin of the shape in hand'
          : 'rub out every mark',
        isOff: held ? !notes.pins.has(held.index) : isBlank,
        run: () => (held ? this.#pin(undefined) : notes.wipe()),
      },
      rest: [
        // While one of these keys is off, it must not be taken for the start of a square.
        { label: '', keys: ['p', 'r', 's', 'x'], run: NOWHERE },
        this.aim.cancelKey,
        { label: 'Esc', bar: 'put back', isOff: !held, run: () => this.#take(undefined) },
      ],
    };
  }

  /** After the last free shape the hand is empty. */
  #takeNextFree(): void {
    const board = this.#board;
    const free = [...board.shapes().keys()].filter(
      (index) => !board.pins().has(index) && !board.isDead?.(index),
    );
    if (free.length === 0 && !this.#held)
      throw new OutOfOrderError(
        'No shape is free. To move a pin, click its shape, or press R on it.',
      );
    this.#take(free.find((index) => index > (this.#held?.index ?? -1)));
  }

  /** A shape that is pinned is picked up where it lies. */
  #take(index: number | undefined): void {
    const pinned = this.#board.pins().get(index ?? -1);
    const shape = pinned?.shape ?? this.#board.shapes()[index ?? -1];
    this.#held = shape && { index: index!, shape };
    this.aim.moveTo(pinned?.head ?? this.aim.square);
  }

  #pin(slug: Slug | undefined): void {
    this.#board.notes.pin(this.#held!.index, slug);
    this.#held = undefined;
  }

  #steer(key: Key, { brush, run }: SquareAction): void {
    const { notes } = this.#board;
    const { name, drag } = key;
    const stroke =
      drag && brush && !this.#held
        ? strokeOf(drag.path, this.#squareAt, brush, notes.marks)
        : undefined;
    this.#stroke = name === 'hover' ? stroke : undefined;
    if (name !== 'hover' && stroke?.squares.length) notes.mark(stroke.squares, stroke.belief);
    const clickedShape = name === 'click' ? clickedOn(key, this.#shapeIndexAt) : undefined;
    if (clickedShape !== undefined) this.#take(clickedShape);
    if (!this.aim.steer(key, this.#squareAt, this.#held?.shape)) return;
    if (!this.#held) run(this.aim.square);
    else if (confirms(key)) this.#pin(this.held!.slug);
  }
}
