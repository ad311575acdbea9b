import type { Bounds } from '../../core/bounds.js';
import type { Battle } from '../../core/trekwars/battle.js';
import { Playback } from '../../core/trekwars/playback.js';
import { HintedScreen } from '../../terminal/hinted-screen.js';
import { hint, keyTable, type KeyHint } from '../../terminal/key-bar.js';
import type { Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BattleView, latestShot } from '../pictures/battle-view.js';
import { DEMO_KEYS, DEMO_RULES } from '../pictures/help.js';
import { verdict } from '../pictures/narration.js';
import { openingPage } from '../pictures/opening.js';
import { explainStalemate, lastFighting } from '../pictures/stalemate.js';
import { Story } from '../pictures/story.js';
import { theatreOfBattle } from '../pictures/theatre.js';

const OPENING_MS = 8000;
const RUNNING_TIME_MS = 50_000;
const SHORTEST_TICK_MS = 200;
const LONGEST_TICK_MS = 1500;

/** Introduces a fought battle and plays it by itself. The viewer may wind it either way. */
export class DemoScreen extends HintedScreen<undefined> {
  readonly #playback: Playback;
  readonly #story: Story;
  readonly #theatre: Bounds;
  readonly #stalemate: readonly string[];
  readonly #hasMenu: boolean;
  /** A battle with too much to follow in the running time plays a round at a time. */
  readonly #playsByRound: boolean;
  #isOpening = true;
  #isPaused = false;
  #chosen = 0;
  #showsStatus = false;

  constructor(theme: Theme, battle: Battle, hasMenu: boolean) {
    super(theme);
    this.#playback = new Playback(battle);
    this.#story = new Story(battle.steps);
    this.#theatre = theatreOfBattle(battle);
    this.#stalemate = explainStalemate(battle);
    this.#hasMenu = hasMenu;
    this.#playsByRound = this.#story.length * SHORTEST_TICK_MS > RUNNING_TIME_MS;
  }

  override tick(): void {
    if (this.#isOpening) this.#isOpening = false;
    else if (this.#playsByRound) this.#playback.nextRound();
    else this.#playback.seek(this.#story.after(this.#playback.position));
  }

  protected override animationDelay(): number | undefined {
    if (!this.#isPlaying) return undefined;
    if (this.#isOpening) return OPENING_MS;
    const ticks = this.#playsByRound ? this.#playback.battle.round : this.#story.length;
    const share = Math.round(RUNNING_TIME_MS / ticks);
    return Math.min(Math.max(share, SHORTEST_TICK_MS), LONGEST_TICK_MS);
  }

  protected body(area: Size): string[] {
    return this.#isOpening ? this.#opening(area) : this.#view(area).draw();
  }

  protected hints(): KeyHint[] {
    const resume = this.#playback.isAtEnd ? 'again' : 'play ';
    const winding = [
      { keys: '←→', action: 'step', press: 'right' },
      { keys: '↑↓', action: 'ship', press: 'down' },
      hint('S', 'status'),
    ];
    return [
      hint('Space', this.#isPlaying ? 'pause' : resume),
      ...(this.#isOpening ? [hint('Enter', 'begin')] : winding),
      ...(this.#hasMenu ? [hint('Esc', 'menu')] : []),
    ];
  }

  protected override help(): string[] {
    return [
      this.theme.strong('Trek Wars'),
      '',
      ...DEMO_RULES,
      '',
      ...keyTable(this.theme, DEMO_KEYS),
    ];
  }

  protected onKey({ name, at }: Key, area: Size): void {
    if (name === 'space') this.#togglePlay();
    else if (name === 'escape' && this.#hasMenu) this.finish(undefined);
    else if (name === 'escape') this.#showsStatus = false;
    else if (this.#isOpening && ['return', 'click'].includes(name)) this.#begin();
    else if (name === 'up') this.#choose(this.#chosen - 1);
    else if (name === 'down') this.#choose(this.#chosen + 1);
    else if (name === 'click') this.#choose(this.#view(area).shipAt(at!));
    else if (name === 's' || name === 'return') this.#showsStatus = !this.#showsStatus;
    else this.#wind(name);
    if (this.#showsStatus) this.#isOpening = false;
  }

  get #isPlaying(): boolean {
    return !this.#isPaused && !this.#playback.isAtEnd;
  }

  get #pace(): string {
    const { good, warm, strong } = this.theme;
    if (this.#playback.isAtEnd) return strong('  the end');
    return this.#isPlaying ? good('▶ playing') : warm('   paused');
  }

  #opening(area: Size): string[] {
    const { battle } = this.#playback;
    const { scenario } = battle;
    const isIdle = this.#stalemate.length > 0 && lastFighting(battle) === 0;
    const above = isIdle
      ? ['Nothing happens in this battle.']
      : (scenario.briefing ?? ['Each ship attacks the nearest ship that it may.']);
    const below = isIdle ? this.#stalemate.map((line) => this.theme.warm(line)) : [];
    return openingPage({ scenario, progress: this.#pace, above, below }, area, this.theme);
  }

  #view(area: Size): BattleView {
    const playback = this.#playback;
    const { battle, round, isAtEnd, ships } = playback;
    const { actor, shot } = latestShot(playback);
    const ending = [this.theme.selected(` ${verdict(battle)} `), ...this.#stalemate];
    const scene = {
      playback,
      story: this.#story,
      theatre: this.#theatre,
      actor,
      shot,
      chosen: this.#showsStatus || !actor ? this.#chosen : ships.indexOf(actor),
      highlighted: this.#showsStatus ? ships[this.#chosen] : undefined,
      showsStatus: this.#showsStatus,
      progress: `Round ${round} of ${battle.round}  ${this.#pace}`,
      caption: isAtEnd ? ending : [],
    };
    return new BattleView(this.theme, scene, area);
  }

  #begin(): void {
    this.#isOpening = false;
    this.#isPaused = false;
  }

  #togglePlay(): void {
    this.#isPaused = this.#isPlaying;
    if (this.#playback.isAtEnd) this.#playback.seek(0);
  }

  #choose(index: number | undefined): void {
    const count = this.#playback.ships.length;
    if (index !== undefined) this.#chosen = (index + count) % count;
    this.#showsStatus = index !== undefined;
  }

  #wind(key: string): void {
    const playback = this.#playback;
    const { position } = playback;
    if (key === 'left') playback.seek(this.#story.before(position));
    else if (key === 'right') playback.seek(this.#story.after(position));
    else if (key === 'pageup') playback.previousRound();
    else if (key === 'pagedown') playback.nextRound();
    else if (key === 'home') playback.seek(0);
    else if (key === 'end') playback.seek(Infinity);
    else return;
    this.#isPaused = true;
    this.#isOpening = key === 'left' && position === 0;
    this.#showsStatus &&= !this.#isOpening;
  }
}
