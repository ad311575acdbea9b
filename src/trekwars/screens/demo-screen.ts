import { Bounds } from '../../core/bounds.js';
import { Point } from '../../core/point.js';
import type { Battle } from '../../core/trekwars/battle.js';
import { attackIn } from '../../core/trekwars/events.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import type { Key } from '../../terminal/keys.js';
import { box, fitHeight, indent, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { verdict } from '../wording/battle-report.js';
import { explainStalemate, lastFighting } from '../wording/stalemate.js';
import { BattleLog } from './battle-log.js';
import { heading, layOutBattle, type BattleFrame, type BattleView } from './battle-view.js';
import { openingPage } from './opening-page.js';
import { MAP_HELP } from './star-map.js';
import { boundsOfMoves } from './viewport.js';

const OPENING_MS = 8000;
const RUNNING_TIME_MS = 50_000;
const SHORTEST_TICK_MS = 200;
const LONGEST_TICK_MS = 1500;
const IDLE_MOVES_IN_VIEW = 30;
const STATUS_LINES = 5;

/** A rectangle that holds every place at which a fought battle's ships start, hit or are hit. */
function boundsOfFighting(battle: Battle): Bounds {
  if (lastFighting(battle) === 0) return boundsOfMoves(battle.scenario, IDLE_MOVES_IN_VIEW);
  const places = new Map(battle.scenario.ships.map(({ name, x, y }) => [name, new Point(x, y)]));
  let bounds = new Bounds([...places.values()]);
  for (const event of battle.steps.flat()) {
    if (event.type === 'move') places.set(event.ship, new Point(event.x, event.y));
    if (!('target' in event) || event.type === 'no-effect') continue;
    const ends = [event.ship, event.target].map((name) => places.get(name)!);
    bounds = new Bounds([bounds.min, bounds.max, ...ends]);
  }
  return bounds;
}

/** Introduces a fought battle and plays it by itself. The viewer may step back or forward. */
export class DemoScreen extends Screen<undefined> {
  readonly #battle: Battle;
  readonly #log: BattleLog;
  /** The positions at which the log has something new to say. */
  readonly #stops: readonly number[];
  readonly #roundEnds: readonly number[];
  readonly #bounds: Bounds;
  readonly #stalemate: readonly string[];
  readonly #hasMenu: boolean;
  /** How many of the battle's steps have been shown. */
  #position = 0;
  #isOpening = true;
  #isPaused = false;
  /** The index of the ship whose status is shown, if any is. */
  #inspected: number | undefined;

  constructor(theme: Theme, battle: Battle, hasMenu: boolean) {
    super(theme);
    this.#battle = battle;
    this.#log = new BattleLog(battle.steps);
    this.#stops = this.#log.positions;
    this.#roundEnds = battle.steps.flatMap((step, at) => (attackIn(step) ? [] : at + 1));
    this.#bounds = boundsOfFighting(battle);
    this.#stalemate = explainStalemate(battle);
    this.#hasMenu = hasMenu;
  }

  override tick(): void {
    if (this.#isOpening) this.#isOpening = false;
    else this.#seek(this.#ticks, false);
  }

  protected override animationDelay(): number | undefined {
    if (!this.#isPlaying) return undefined;
    if (this.#isOpening) return OPENING_MS;
    const delay = Math.round(RUNNING_TIME_MS / this.#ticks.length);
    return Math.min(Math.max(delay, SHORTEST_TICK_MS), LONGEST_TICK_MS);
  }

  protected override page(): string {
    return this.#isOpening ? 'opening' : 'battle';
  }

  protected body(area: Size): string[] {
    return this.#isOpening ? this.#opening(area) : this.#layOut(area).lines;
  }

  protected about(): string[] {
    return [
      'In each round every ship attacks the nearest ship that it may, and then all',
      'move and heal 1. A ship that does nothing is logged when its reason changes.',
      ...MAP_HELP,
    ];
  }

  protected keys(): KeyBinding[] {
    const resume = this.#isAtEnd ? 'again' : 'play ';
    return [
      {
        label: 'Space',
        bar: this.#isPlaying ? 'pause' : resume,
        help: 'pause, play, or watch again',
        run: () => this.#togglePlay(),
      },
      {
        label: 'Enter',
        keys: ['return', 'click'],
        bar: 'begin',
        isOff: !this.#isOpening,
        run: () => (this.#isOpening = this.#isPaused = false),
      },
      {
        ...this.#seekKeys('←→', 'left', 'right', this.#stops),
        bar: 'step',
        help: 'a step back or on',
      },
      { ...this.#seekKeys('PgUp PgDn', 'pageup', 'pagedown', this.#roundEnds), help: 'a round' },
      { ...this.#seekKeys('Home End', 'home', 'end', []), help: 'the start or the end' },
      {
        label: '↑↓',
        keys: ['down', 'up', 'click'],
        bar: 'ship',
        help: 'choose a ship, or click it, and see its status',
        run: (key, area) => this.#choose(key, area),
      },
      {
        label: 'S',
        keys: ['s', 'return'],
        bar: 'status',
        help: 'show or hide the status',
        run: () => this.#inspect(this.#inspected === undefined ? 0 : undefined),
      },
      this.#hasMenu
        ? { label: 'Esc', bar: 'menu', run: () => this.finish(undefined) }
        : { label: 'Esc', run: () => (this.#inspected = undefined) },
    ];
  }

  /** A battle with too many steps to follow in the running time plays a round at a time. */
  get #ticks(): readonly number[] {
    return this.#stops.length * SHORTEST_TICK_MS > RUNNING_TIME_MS ? this.#roundEnds : this.#stops;
  }

  get #isAtEnd(): boolean {
    return this.#position === this.#battle.steps.length;
  }

  get #isPlaying(): boolean {
    return !this.#isPaused && !this.#isAtEnd;
  }

  get #playState(): string {
    const { good, warm, strong } = this.theme;
    if (this.#isAtEnd) return strong('  the end');
    return this.#isPlaying ? good('▶ playing') : warm('   paused');
  }

  #opening(area: Size): string[] {
    const { scenario } = this.#battle;
    const isIdle = this.#stalemate.length > 0 && lastFighting(this.#battle) === 0;
    const above = isIdle
      ? ['Nothing happens in this battle.']
      : (scenario.briefing ?? ['Each ship attacks the nearest ship that it may.']);
    const below = isIdle ? this.#stalemate.map((line) => this.theme.warm(line)) : [];
    return openingPage({ scenario, progress: this.#playState, above, below }, area, this.theme);
  }

  #layOut(area: Size): BattleView {
    const battle = this.#battle;
    const ships = battle.shipsAfter(this.#position);
    const step = battle.steps[this.#position - 1] ?? [];
    const shot = attackIn(step);
    const actor = ships.find((ship) => ship.getName() === shot?.ship);
    const inspected = ships[this.#inspected ?? -1];
    const progress = `Round ${step[0]?.round ?? 0} of ${battle.round}  ${this.#playState}`;
    const frame: BattleFrame = {
      heading: heading(battle.scenario.name, progress, area.width, this.theme),
      bounds: this.#bounds,
      ships,
      shot,
      actor,
      selected: inspected ?? actor,
      panel: (size) => this.#panel(inspected, size),
    };
    return layOutBattle(frame, area, this.theme);
  }

  /** The log, over the status of a ship if one is chosen. */
  #panel(ship: Ship | undefined, { width, height }: Size): string[] {
    const until = this.#position;
    const frame = { width, title: 'Status', heavy: true, style: this.theme.cool };
    const lines = ship?.status().split('\n');
    const status = lines ? box(fitHeight(indent(lines, 1), STATUS_LINES), frame) : [];
    // Under a status the log is short, and the reasons for a stalemate would push the verdict out.
    const notes = this.#isAtEnd ? [verdict(this.#battle), ...(ship ? [] : this.#stalemate)] : [];
    const size = { width, height: height - status.length };
    return [...this.#log.draw({ since: until - 1, until, notes }, size, this.theme), ...status];
  }

  #togglePlay(): void {
    this.#isPaused = this.#isPlaying;
    if (this.#isAtEnd) this.#position = 0;
  }

  /** Goes to the nearest of `stops` in one direction, or to that end of the battle. */
  #seek(stops: readonly number[], isBack: boolean): void {
    this.#position = isBack
      ? (stops.findLast((stop) => stop < this.#position) ?? 0)
      : (stops.find((stop) => stop > this.#position) ?? this.#battle.steps.length);
  }

  /** A pair of keys that move between `stops`. Going back from the start shows the opening page. */
  #seekKeys(label: string, back: string, forward: string, stops: readonly number[]): KeyBinding {
    const run = ({ name }: Key): void => {
      this.#isOpening = name === back && this.#position === 0;
      this.#isPaused = true;
      this.#seek(stops, name === back);
    };
    return { label, keys: [forward, back], run };
  }

  #choose(key: Key, area: Size): void {
    const { length } = this.#battle.ships;
    const next = (this.#inspected ?? 0) + (key.name === 'up' ? length - 1 : 1);
    this.#inspect(key.at ? this.#layOut(area).indexAt(key) : next % length);
  }

  #inspect(index: number | undefined): void {
    this.#inspected = index;
    this.#isOpening = false;
  }
}
