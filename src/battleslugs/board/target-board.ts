import type { Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';
import { wrap, wrapStyled } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import type { Tip } from '../computer/tip.js';
import { BoardControls, type BoardKeys } from './board-controls.js';
import { BoardScene } from './board-scene.js';
import type { Sign } from './drawing/symbols.js';
import { Legend } from './legends.js';
import { faultAt, faultOf } from './shape-fit.js';
import { openTiles, type Tile } from './shape-tray.js';
import { describeLookAlikes } from './shot-words.js';
import type { Brush } from './stroke.js';
import { CurrentTip, type Target } from './target.js';

/** Such as "2 slugs alive, 3 open hits". An open hit is one that may be on a living slug. */
export function describeTarget(theme: Theme, shots: ShotHistory): string {
  const { length } = deduce(shots).openHits;
  const open = length === 0 ? 'no open hits' : theme.warm(plural(length, 'open hit'));
  return `${plural(shots.variant.slugCount - shots.kills, 'slug')} alive, ${open}`;
}

/** A slug that is proved dead takes the place of a pin that lies exactly on it. */
function standingPins({ shots, notes }: Target): Map<number, Slug> {
  const { deadSlugs } = deduce(shots);
  const isReplaced = (pin: Slug): boolean =>
    deadSlugs.some(({ squares }) => squares.every((at) => pin.covers(at)));
  return new Map([...notes.pins].filter(([, pin]) => !isReplaced(pin)));
}

/** The board that a player fires at, on the full screen. A match and a hunt both hold one. */
export class TargetBoard {
  readonly controls: BoardControls;
  readonly #theme: Theme;
  readonly #target: Target;
  readonly #currentTip: CurrentTip;
  /** The tip that the player last asked to see. It is shown only until the next shot. */
  #wantedTip: Tip | undefined;

  constructor(theme: Theme, target: Target) {
    const { shots, notes } = target;
    this.controls = new BoardControls({
      size: shots.variant.size,
      notes,
      shapes: (): readonly Shape[] => shots.shapes ?? [],
      pins: (): Map<number, Slug> => standingPins(target),
      isDead: (index): boolean => deduce(shots).deadShapes[index]!,
    });
    this.#theme = theme;
    this.#target = target;
    this.#currentTip = new CurrentTip(target);
  }

  /** The shapes to find, with the one in hand lit. A pin is only a guess, so it earns no tick. */
  get tiles(): Tile[] {
    const { held, pins } = this.controls;
    return openTiles(this.#theme, this.#target.shots).map((tile) => {
      const isPinned = !tile.states && pins.some(([index]) => index === tile.index);
      const caption = tile.caption! + (isPinned ? this.#theme.cool(' pinned') : '');
      return { ...tile, caption, isLit: tile.index === held?.index };
    });
  }

  /** The square whose row and column should be picked out. */
  get focus(): Square {
    return this.controls.held?.slug.head ?? this.controls.aim.square;
  }

  /** `fire` is called only with a square that has not been fired at. */
  keys(fire: (square: Square) => void): BoardKeys & { tip: KeyBinding } {
    const { shots, notes, tipsOffIn } = this.#target;
    const unfired = (square: Square): Square => {
      shots.requireUnfired(square);
      return square;
    };
    const pencil = (square: Square): void =>
      notes.mark([unfired(square)], notes.marks.has(square) ? undefined : 'slug');
    const brush: Brush = { belief: 'slug', isFree: (square) => !shots.resultAt(square) };
    const keys = this.controls.keys(
      { bar: 'fire', help: 'fire', isIrreversible: true, run: (square) => fire(unfired(square)) },
      { bar: 'pencil', help: 'pencil squares in or out', brush, run: pencil },
      standingPins(this.#target).size + this.#pencilled.length === 0,
    );
    const tip = {
      label: 'T',
      bar: tipsOffIn || this.controls.held ? undefined : 'tip',
      help: tipsOffIn ? undefined : 'tip: where slugs may be. A game with tips sets no best',
      run: (): void => this.#toggleTip(),
    };
    return { ...keys, tip };
  }

  /** The answers so far, with everything that the player has laid over them. */
  draw(): BoardScene {
    const { shots } = this.#target;
    const scene = new BoardScene(shots.variant).known(shots);
    const tip = this.#shownTip;
    for (const square of this.#pencilled) scene.mark(square, 'pencil');
    if (tip) scene.tip(tip).mark(tip.best, 'best');
    this.controls.drawOn(
      scene,
      (square, index, slug) =>
        faultAt(shots, slug, index, square) !== undefined ||
        this.controls.pinOn(square, index) !== undefined,
    );
    return scene;
  }

  /** What the player is doing. */
  status(width: number): string[] {
    const { aim, held } = this.controls;
    if (aim.unfinished) return [`Typing ${aim.unfinished}_`];
    if (held) return this.#describeFit(held.slug, held.index, width);
    const tip = this.#target.shots.resultAt(aim.square) ? undefined : this.#shownTip;
    return [`Aiming at ${aim.square.name}${tip ? `: ${tip.percentAt(aim.square)}` : ''}.`];
  }

  /** The line under the board: the tip if one is showing, or else the score. */
  get footer(): string {
    const tip = this.#shownTip;
    if (!tip) return describeTarget(this.#theme, this.#target.shots);
    return this.#theme.warm(`Tip: ${tip.best.name} is best, at ${tip.percentAt(tip.best)}.`);
  }

  /** The scale of the heat map if a tip is showing, and what the answers say of pins and shapes. */
  advice(width: number, cell: Size): string[] {
    const warnings = this.controls.pins.flatMap(([index, slug]) => {
      const fault = faultOf(this.#target.shots, slug, index);
      if (fault) return `Pinned shape ${index + 1} does not fit: ${fault}.`;
      const overlap = this.#overlapOf(slug, index);
      return overlap && overlap.other < index ? `Pinned shape ${index + 1} ${overlap.words}.` : [];
    });
    return [
      ...(this.#shownTip ? [new Legend(this.#theme, cell).heat(true)] : []),
      ...wrapStyled(warnings, width, this.#theme.bad),
      ...wrapStyled(describeLookAlikes(this.#target.shots), width, this.#theme.plain),
    ];
  }

  /** What the signs of shots mean, on one line. */
  legend(cell: Size, scene: BoardScene): string {
    return new Legend(this.#theme, cell, scene).line(
      ['miss', 'hit', 'kill'],
      ['deadSlug', 'deadHit'],
    );
  }

  /** Every sign that this board can show, for a help page. */
  explainSigns(cell: Size): string[] {
    const signs: Sign[] = ['miss', 'hit', 'kill', 'deadSlug', 'deadHit'];
    const notes: Sign[] = this.#target.shots.shapes ? ['pencil', 'pin'] : ['pencil'];
    return new Legend(this.#theme, cell, this.draw()).table(
      [...signs, ...notes],
      'An open hit may be on a living slug.',
    );
  }

  /** A shot's answer takes the place of a pencil mark. */
  get #pencilled(): Square[] {
    return [...this.controls.marks.keys()].filter((square) => !this.#target.shots.resultAt(square));
  }

  get #shownTip(): Tip | undefined {
    return this.#wantedTip === this.#currentTip.tip ? this.#wantedTip : undefined;
  }

  #toggleTip(): void {
    this.#wantedTip = this.#shownTip ? undefined : this.#currentTip.take();
    if (this.#wantedTip) this.controls.aim.moveTo(this.#wantedTip.best);
  }

  /** Another pin that a shape lies on. Either of the two may be the one that is wrong. */
  #overlapOf({ squares }: Slug, index: number): { other: number; words: string } | undefined {
    for (const square of squares) {
      const other = this.controls.pinOn(square, index);
      if (other !== undefined)
        return { other, words: `lies on pinned shape ${other + 1} at ${square.name}` };
    }
    return undefined;
  }

  #describeFit(slug: Slug, index: number, width: number): string[] {
    const { shots } = this.#target;
    const { openHits } = deduce(shots);
    const hits = plural(slug.squares.filter((at) => openHits.includes(at)).length, 'open hit');
    const fault = faultOf(shots, slug, index);
    const problem = fault ? `does not fit: ${fault}` : this.#overlapOf(slug, index)?.words;
    return problem
      ? wrapStyled([`Shape ${index + 1} covers ${hits}, but ${problem}.`], width, this.#theme.bad)
      : wrap(`Shape ${index + 1} fits, and covers ${hits}.`, width);
  }
}
