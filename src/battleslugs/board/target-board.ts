import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import type { Tip } from '../computer/tip.js';
import { BoardControls, type BoardKeys } from './board-controls.js';
import { BoardScene } from './board-scene.js';
import { shortLegend, tipLegend } from './legends.js';
import { openTiles, type Tile } from './shape-tray.js';
import { describeTip } from './shot-words.js';
import { CurrentTip, type Target } from './target.js';

/** Such as "2 slugs alive, 3 open hits". An open hit is one that may be on a living slug. */
export function describeTarget(theme: Theme, shots: ShotHistory): string {
  const { length } = deduce(shots).openHits;
  const open = length === 0 ? 'no open hits' : theme.warm(plural(length, 'open hit'));
  return `${plural(shots.variant.slugCount - shots.kills, 'slug')} alive, ${open}`;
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
    this.controls = new BoardControls(shots.variant.size, notes, () => shots.shapes ?? []);
    this.#theme = theme;
    this.#target = target;
    this.#currentTip = new CurrentTip(target);
  }

  /** The shapes to find, with the one in hand lit. */
  get tiles(): Tile[] {
    const held = this.controls.held?.index;
    return openTiles(this.#target.shots).map((tile, at) => ({ ...tile, isLit: at === held }));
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
    const keys = this.controls.keys(
      { bar: 'fire', help: 'fire', kind: 'deliberate', run: (square) => fire(unfired(square)) },
      { bar: 'pencil', help: 'pencil a square in or out', run: pencil },
      this.#pins.length + this.#pencilled.length === 0,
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
    this.controls.drawOn(scene, (...place) => !!this.#faultAt(...place), this.#pins);
    return scene;
  }

  /** What the player is doing, for the status line. */
  get status(): string {
    const { aim, held } = this.controls;
    if (aim.unfinished) return `Typing ${aim.unfinished}_`;
    if (held) return this.#describeFit(held.slug, held.index);
    const tip = this.#target.shots.resultAt(aim.square) ? undefined : this.#shownTip;
    return `Aiming at ${aim.square.name}${tip ? `: ${tip.percentAt(aim.square)}` : ''}.`;
  }

  /** The tip in words if one is showing, and a warning for each pin that a shot has ruled out. */
  advice(width: number): string[] {
    const [theme, tip] = [this.#theme, this.#shownTip];
    const warnings = this.#pins.flatMap(([index, slug]) => {
      const fault = index !== this.controls.held?.index && this.#faultOf(slug, index);
      return fault ? [theme.bad(`Pinned shape ${index + 1} does not fit: ${fault}.`)] : [];
    });
    const words = tip ? [theme.warm(describeTip(tip)), tipLegend(theme)] : [];
    return wrap([...words, ...warnings], width);
  }

  /** What the marks mean, until the player has seen each kind of answer. */
  get legend(): string[] {
    const { hits, count, kills } = this.#target.shots;
    return kills > 0 && count > hits ? [] : [shortLegend(this.#theme)];
  }

  /** A shot's answer takes the place of a pencil mark. */
  get #pencilled(): Square[] {
    const { shots, notes } = this.#target;
    return [...notes.marks.keys()].filter((square) => !shots.resultAt(square));
  }

  /** A slug that is proved dead takes the place of a pin that lies exactly on it. */
  get #pins(): [number, Slug][] {
    const { deadSlugs } = deduce(this.#target.shots);
    return [...this.#target.notes.pins].filter(
      ([, pin]) => !deadSlugs.some(({ slug }) => slug.squares.every((at) => pin.covers(at))),
    );
  }

  get #shownTip(): Tip | undefined {
    return this.#wantedTip === this.#currentTip.tip ? this.#wantedTip : undefined;
  }

  #toggleTip(): void {
    this.#wantedTip = this.#shownTip ? undefined : this.#currentTip.take();
    if (this.#wantedTip) this.controls.aim.moveTo(this.#wantedTip.best);
  }

  /** Why a held or pinned shape cannot lie on one of its squares, judged only by the answers. */
  #faultAt(square: Square, index: number, slug: Slug): string | undefined {
    const { shots } = this.#target;
    const { deadHits, deadShapes } = deduce(shots);
    const answers = shots.squares.filter((at) => slug.covers(at)).map((at) => shots.resultAt(at));
    // A shape with these answers, in this order, may be the very slug that was killed.
    if (answers.join() === 'hit,hit,hit,hit,kill') return undefined;
    if (answers.join() === 'hit,hit,hit,hit,hit') return 'it is all hit, with no kill';
    if (shots.resultAt(square) === 'miss') return `${square.name} is a miss`;
    if (deadHits.has(square)) return `${square.name} is a dead slug`;
    const isPinned = index !== this.controls.held?.index;
    return isPinned && deadShapes[index] ? 'that shape died elsewhere' : undefined;
  }

  #faultOf(slug: Slug, index: number): string | undefined {
    return slug.squares.map((square) => this.#faultAt(square, index, slug)).find(Boolean);
  }

  #describeFit(slug: Slug, index: number): string {
    const { openHits } = deduce(this.#target.shots);
    const hits = plural(slug.squares.filter((at) => openHits.includes(at)).length, 'open hit');
    const fault = this.#faultOf(slug, index);
    return fault
      ? this.#theme.bad(`Shape ${index + 1} covers ${hits}, but does not fit: ${fault}.`)
      : `Shape ${index + 1} fits, and covers ${hits}.`;
  }
}
