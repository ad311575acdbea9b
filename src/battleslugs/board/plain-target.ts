import type { Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { Square } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';
import { CommandError, type PlainCommand } from '../../terminal/command-table.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import { drawPlainMap, drawPlainShape, plainHeatLegend, plainShotLegend } from './plain-board.js';
import { looksLikeSquare, readingCommands, shapeCommand } from './plain-commands.js';
import { ANY_SLUG, describeLookAlikes, describeSteps, describeTip } from './shot-words.js';
import { CurrentTip, type Target } from './target.js';

const RUNNERS_UP = 3;

/** The board that a player fires at, in plain mode. A match and a hunt both hold one. */
export class PlainTarget {
  readonly #theme: Theme;
  readonly #shots: ShotHistory;
  readonly #allowsTips: boolean;
  readonly #currentTip: CurrentTip;
  /** What the shapes are called, such as "Bob's shapes". */
  readonly #shapesName: string;
  /** What the player has already been told of the deaths of open shapes. */
  #toldDeaths: readonly string[] | undefined;

  constructor(theme: Theme, target: Target, shapesName: string) {
    this.#theme = theme;
    this.#shots = target.shots;
    this.#allowsTips = target.tipsOffIn === undefined;
    this.#currentTip = new CurrentTip(target);
    this.#shapesName = shapesName;
  }

  /** `fire` and `tip`, which must wait for the player's turn. `fire` gets only unfired squares. */
  turnCommands(fire: (square: Square) => string[]): PlainCommand[] {
    const run = (text: string): string[] => {
      const square = Square.parse(text, this.#shots.variant.size);
      this.#shots.requireUnfired(square);
      return fire(square);
    };
    const tipHelp = this.#allowsTips ? 'name the likeliest squares' : undefined;
    return [
      {
        name: 'fire',
        example: 'B7',
        help: 'fire salt at that square',
        claims: looksLikeSquare,
        run,
      },
      { name: 'tip', help: tipHelp, run: () => this.#tip() },
    ];
  }

  /** The commands that only describe the board, and so can be used at any time. */
  lookingCommands(aliasesOfShapes: readonly string[] = []): PlainCommand[] {
    const shapes = (): readonly Shape[] => {
      if (!this.#shots.shapes) throw new CommandError(this.#describeShapes()[0]!);
      return this.#shots.shapes;
    };
    return [
      {
        name: 'shapes',
        aliases: aliasesOfShapes,
        help: 'describe the shapes you are looking for, if they are open',
        run: () => this.#describeShapes(),
      },
      shapeCommand(shapes),
      ...readingCommands(this.#shots.variant.size, (label, squares) => this.#read(label, squares)),
    ];
  }

  /** What the player has not yet been told: first the open shapes, and later which have died. */
  news(): string[] {
    if (!this.#shots.shapes) return [];
    const told = this.#toldDeaths;
    const dead = deduce(this.#shots).deadShapes.flatMap((isDead, at) =>
      isDead ? [`Shape ${at + 1} must be dead.`] : [],
    );
    this.#toldDeaths = [...dead, ...describeLookAlikes(this.#shots)];
    return told ? this.#toldDeaths.filter((line) => !told.includes(line)) : this.#describeShapes();
  }

  /** Such as "2 slugs left." */
  get slugsLeft(): string {
    return `${plural(this.#shots.variant.slugCount - this.#shots.kills, 'slug')} left.`;
  }

  drawMap(): string[] {
    const [theme, shots, tip] = [this.#theme, this.#shots, this.#currentTip.tip];
    const { deadHits, deadShapes } = deduce(shots);
    const living = (shots.shapes ?? []).flatMap((shape, at) =>
      deadShapes[at] ? [] : [`Shape ${at + 1}:`, ...drawPlainShape(theme, shape, at)],
    );
    return [
      ...living,
      ...drawPlainMap(theme, shots.variant, { shots, deadHits, tip, latest: shots.squares.at(-1) }),
      plainShotLegend(theme),
      ...(tip ? [plainHeatLegend(theme)] : []),
    ];
  }

  #describeShapes(): string[] {
    const { variant, shapes } = this.#shots;
    if (variant.shapes === 'hidden') return ['The shapes are hidden in this game.', ANY_SLUG];
    if (!shapes) return ['The shapes are shown once the battle starts.'];
    const { deadShapes } = deduce(this.#shots);
    return [
      `${this.#shapesName}, which may be turned but not mirrored:`,
      ...shapes.map(
        (shape, at) => `Shape ${at + 1}${deadShapes[at] ? ', dead,' : ''} ${describeSteps(shape)}.`,
      ),
      ...describeLookAlikes(this.#shots),
    ];
  }

  #read(label: string, squares: readonly Square[]): string {
    const groups = (['kill', 'hit', 'miss', undefined] as const).flatMap((result) => {
      const found = squares.filter((square) => this.#shots.resultAt(square) === result);
      if (found.length === squares.length && !result) return ['nothing fired at yet'];
      return found.length > 0 ? [`${result ?? 'not fired'} at ${found.join(', ')}`] : [];
    });
    return `${label}: ${groups.join('; ')}.`;
  }

  /** Names the best square and the next few, for a player who cannot see the heat map. */
  #tip(): string[] {
    const tip = this.#currentTip.take();
    const next = this.#shots.variant.squares
      .filter((at) => at !== tip.best && !this.#shots.resultAt(at) && tip.chanceAt(at) > 0)
      .sort((one, other) => tip.chanceAt(other) - tip.chanceAt(one))
      .slice(0, RUNNERS_UP)
      .map((square) => `${square.name} (${tip.percentAt(square)})`);
    const runnersUp = `Next come ${next.join(', ')}. Type map for a heat map.`;
    return [describeTip(tip), ...(next.length > 0 ? [runnersUp] : [])];
  }
}
