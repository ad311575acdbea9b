import type { Notes } from '../../core/battleslugs/notes.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Point } from '../../core/point.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { confirms, type Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import type { PressKind } from '../../terminal/press-guard.js';
import { ACT_KEYS, Aim, clickedOn, MOVE_KEYS, type Locate } from './aim.js';
import type { BoardLayout } from './board-layout.js';
import type { BoardScene } from './board-scene.js';
import { tileAt, type Tile } from './shape-tray.js';

/** Something that a key does to the square under the cursor. */
export interface SquareAction {
  /** A word for the key bar. */
  readonly bar: string;
  readonly help: string;
  readonly kind?: PressKind;
  readonly run: (square: Square) => void;
}

/** The shapes that are drawn beside a board, and where on the screen they are. */
interface DrawnTray {
  readonly tiles: readonly Tile[];
  readonly area: Size;
  readonly corner: Point;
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
  readonly #notes: Notes;
  readonly #shapes: () => readonly Shape[];
  #squareAt: Locate<Square> = NOWHERE;
  #shapeIndexAt: Locate<number> = NOWHERE;
  #held: { index: number; shape: Shape } | undefined;

  /** `shapes` gives the shapes to be found, or an empty list while they are hidden. */
  constructor(size: number, notes: Notes, shapes: () => readonly Shape[]) {
    this.aim = new Aim(size);
    this.#notes = notes;
    this.#shapes = shapes;
  }

  /** The shape in hand, where it now lies. */
  get held(): { index: number; slug: Slug } | undefined {
    return this.#held && { index: this.#held.index, slug: this.aim.carry(this.#held.shape) };
  }

  /** Records where the board and its shapes are drawn, for the mouse. `side` 1 is the right board. */
  drawnAt(layout: BoardLayout, { tiles, area, corner }: DrawnTray, side = 0): void {
    this.#squareAt = layout.squaresOf(side);
    this.#shapeIndexAt = (place): number | undefined =>
      tileAt(tiles, area, layout.cell, place.minus(corner));
  }

  /** Draws the pins, and the shape in hand or the cursor. `clashes` says where a shape cannot lie. */
  drawOn(
    scene: BoardScene,
    clashes: (square: Square, index: number, slug: Slug) => boolean,
    pins: Iterable<[number, Slug]> = this.#notes.pins,
  ): void {
    const { held } = this;
    for (const [index, slug] of pins) {
      if (index !== held?.index) scene.pinned(slug, index, (at) => clashes(at, index, slug));
    }
    if (held) scene.held(held.slug, held.index, (at) => clashes(at, held.index, held.slug));
    else scene.aim(this.aim.square);
  }

  /**
   * `act` is on Enter and a click, and `mark` on P and a right click. `isBlank` says that no mark
   * or pin can be seen, so that there is nothing to rub out.
   */
  keys(act: SquareAction, mark: SquareAction, isBlank = this.#notes.isBlank): BoardKeys {
    const [notes, held] = [this.#notes, this.#held];
    const hasShapes = this.#shapes().length > 0;
    const steer = (key: Key): void => this.#steer(key, key.name === 'right-click' ? mark : act);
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
        kind: held ? 'deliberate' : act.kind,
        locate: (place) => this.#squareAt(place) ?? this.#shapeIndexAt(place),
        run: steer,
      },
      turn: {
        label: 'R',
        bar: 'turn',
        help: hasShapes ? 'turn the shape in hand' : undefined,
        isOff: !held,
        run: () => (this.#held = { ...held!, shape: held!.shape.rotated() }),
      },
      shape: {
        label: 'S',
        bar: held ? 'next' : 'shape',
        help: hasShapes
          ? 'or a click on one: hold a shape. Enter pins it, Esc puts it back'
          : undefined,
        isOff: !hasShapes,
        run: () => this.#take((held?.index ?? -1) + 1),
      },
      undo: {
        label: 'U',
        bar: notes.edits.length > 0 ? 'undo' : undefined,
        help: 'undo the last mark, pin or rubbing out',
        run: () => notes.undo(),
      },
      mark: {
        label: 'P',
        bar: mark.bar,
        help: `or a right click: ${mark.help}`,
        isOff: held !== undefined,
        run: () => mark.run(this.aim.settle()),
      },
      rubOut: {
        label: 'X',
        bar: held ? 'unpin' : 'rub out',
        help: 'rub out every mark and pin, or only the pin of the shape in hand',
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

  /** A shape that is pinned is picked up where it lies. After the last shape the hand is empty. */
  #take(index: number | undefined): void {
    const pinned = this.#notes.pins.get(index ?? -1);
    const shape = pinned?.shape ?? this.#shapes()[index ?? -1];
    this.#held = shape && { index: index!, shape };
    this.aim.moveTo(pinned?.head ?? this.aim.square);
  }

  #pin(slug: Slug | undefined): void {
    this.#notes.pin(this.#held!.index, slug);
    this.#held = undefined;
  }

  #steer(key: Key, action: SquareAction): void {
    const clickedShape = key.name === 'click' ? clickedOn(key, this.#shapeIndexAt) : undefined;
    if (clickedShape !== undefined) this.#take(clickedShape);
    if (!this.aim.steer(key, this.#squareAt, this.#held?.shape)) return;
    if (!this.#held) action.run(this.aim.square);
    else if (confirms(key)) this.#pin(this.held!.slug);
  }
}
