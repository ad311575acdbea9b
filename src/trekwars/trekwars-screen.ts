import { Battle } from '../core/trekwars/battle.js';
import { Playback } from '../core/trekwars/playback.js';
import { hint, keyTable, type KeyHint } from '../terminal/key-bar.js';
import type { Key } from '../terminal/keys.js';
import type { Size } from '../terminal/layout.js';
import { show } from '../terminal/screen-prompt.js';
import { Screen } from '../terminal/screen.js';
import type { Terminal } from '../terminal/terminal.js';
import type { Theme } from '../terminal/theme.js';
import { battleView } from './pictures/battle-view.js';
import { builtInScenario } from './scenario-file.js';

const RUNNING_TIME_MS = 30_000;
const SHORTEST_TICK_MS = 200;
const LONGEST_TICK_MS = 1500;

const KEYS = [
  ['Space', 'pause, play, or watch again'],
  ['← →', 'one step back or forward'],
  ['PgUp PgDn', 'one round back or forward'],
  ['Home End', 'the start or the end'],
  ['↑ ↓', 'choose a ship and see its status'],
  ['S, Enter', 'show or hide the status'],
] as const;
const RULES = [
  'In each round every ship attacks the nearest ship that it may,',
  'then all move and heal by 1. Us and them fight each other.',
  'Chaotic ships attack anyone, and only their own kind can harm them.',
  'Corvettes make ships change sides. Repair ships mend their own side.',
  '',
  'On the map, ×2 is two ships in one cell. Its lower edge says which.',
];

/** Plays a fought battle by itself, and lets the viewer wind it either way. */
export class TrekWarsScreen extends Screen<undefined> {
  readonly #playback: Playback;
  readonly #hasMenu: boolean;
  /** A battle with too many steps to follow in the running time plays a round at a time. */
  readonly #playsByRound: boolean;
  #isPaused = false;
  #chosen = 0;
  #showsStatus = false;

  constructor(theme: Theme, battle: Battle, hasMenu: boolean) {
    super(theme);
    this.#playback = new Playback(battle);
    this.#hasMenu = hasMenu;
    this.#playsByRound = battle.steps.length * SHORTEST_TICK_MS > RUNNING_TIME_MS;
  }

  override tick(): void {
    if (this.#playsByRound) this.#playback.nextRound();
    else this.#playback.seek(this.#playback.position + 1);
  }

  protected override animationDelay(): number | undefined {
    if (!this.#isPlaying) return undefined;
    const { round, steps } = this.#playback.battle;
    const share = Math.round(RUNNING_TIME_MS / (this.#playsByRound ? round : steps.length));
    return Math.min(Math.max(share, SHORTEST_TICK_MS), LONGEST_TICK_MS);
  }

  protected body(area: Size): string[] {
    const viewing = {
      isPlaying: this.#isPlaying,
      chosen: this.#chosen,
      showsStatus: this.#showsStatus,
    };
    return battleView(this.#playback, viewing, area, this.theme);
  }

  protected hints(): KeyHint[] {
    const resume = this.#playback.isAtEnd ? 'again' : 'play ';
    return [
      hint('Space', this.#isPlaying ? 'pause' : resume),
      { keys: '←→', action: 'step', press: 'right' },
      { keys: '↑↓', action: 'ship', press: 'down' },
      hint('S', 'status'),
      ...(this.#hasMenu ? [hint('Esc', 'menu')] : []),
    ];
  }

  protected override help(): string[] {
    return [this.theme.strong('Trek Wars'), '', ...RULES, '', ...keyTable(this.theme, KEYS)];
  }

  protected onKey({ name }: Key): void {
    if (name === 'space') this.#togglePlay();
    else if (name === 'up') this.#choose(-1);
    else if (name === 'down') this.#choose(1);
    else if (name === 's' || name === 'return') this.#showsStatus = !this.#showsStatus;
    else if (name === 'escape' && this.#hasMenu) this.finish(undefined);
    else if (name === 'escape') this.#showsStatus = false;
    else this.#wind(name);
  }

  get #isPlaying(): boolean {
    return !this.#isPaused && !this.#playback.isAtEnd;
  }

  #togglePlay(): void {
    this.#isPaused = this.#isPlaying;
    if (this.#playback.isAtEnd) this.#playback.seek(0);
  }

  #choose(offset: number): void {
    const count = this.#playback.ships.length;
    this.#chosen = (this.#chosen + offset + count) % count;
    this.#showsStatus = true;
  }

  #wind(key: string): void {
    const playback = this.#playback;
    if (key === 'left') playback.seek(playback.position - 1);
    else if (key === 'right') playback.seek(playback.position + 1);
    else if (key === 'pageup') playback.previousRound();
    else if (key === 'pagedown') playback.nextRound();
    else if (key === 'home') playback.seek(0);
    else if (key === 'end') playback.seek(Infinity);
    else return;
    this.#isPaused = true;
  }
}

/** For the menu: plays the built-in battle and returns on Esc. Q quits, as it does everywhere. */
export function watchBattle(terminal: Terminal, theme: Theme): Promise<undefined> {
  const battle = new Battle(builtInScenario()).fight();
  return show(terminal, new TrekWarsScreen(theme, battle, true));
}
