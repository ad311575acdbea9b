import type { Bounds } from '../../core/bounds.js';
import { Playback } from '../../core/trekwars/playback.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Assignment } from '../assignment.js';
import { BattleView, latestShot, type Scene } from '../pictures/battle-view.js';
import { openingPage } from '../pictures/opening.js';
import { goalLine, parLine, resultLine, resultRemark } from '../pictures/order-words.js';
import { Story } from '../pictures/story.js';
import { theatreOfMission } from '../pictures/theatre.js';
import type { Bridge } from './bridge.js';
import { orderScene } from './order-scene.js';

/** What is on show of a mission. After an order it lags behind, to tell what followed step by step. */
export class MissionView {
  readonly #theme: Theme;
  readonly #assignment: Assignment;
  readonly #bridge: Bridge;
  readonly #playback: Playback;
  readonly #theatre: Bounds;
  #isCaughtUp: boolean;

  constructor(theme: Theme, assignment: Assignment, bridge: Bridge) {
    this.#theme = theme;
    this.#assignment = assignment;
    this.#bridge = bridge;
    this.#playback = new Playback(bridge.mission.battle);
    this.#theatre = theatreOfMission(assignment.scenario);
    this.#isCaughtUp = this.#playback.isAtEnd;
  }

  /** Whether all that has happened has been shown, and has had its moment on the screen. */
  get isCaughtUp(): boolean {
    return this.#isCaughtUp;
  }

  step(): void {
    this.#isCaughtUp = this.#playback.isAtEnd;
    this.#playback.seek(this.#story.after(this.#playback.position));
  }

  catchUp(): void {
    this.#playback.seek(Infinity);
    this.#isCaughtUp = true;
  }

  briefing(area: Size): string[] {
    const { scenario, adviser, best } = this.#assignment;
    const above = scenario.briefing ?? ['You command our fleet.'];
    const record = best ? `   Your best: ${best}` : '';
    const below = [this.#theme.good(goalLine(scenario)), parLine(adviser.par) + record];
    return openingPage({ scenario, progress: 'Briefing', above, below }, area, this.#theme);
  }

  /** A `remark` takes the place of the caption's second line. */
  battle(area: Size, remark?: string): BattleView {
    const [theme, playback, bridge] = [this.#theme, this.#playback, this.#bridge];
    const { scenario, adviser } = this.#assignment;
    const { battle } = bridge.mission;
    const isWaiting = this.#isCaughtUp && !battle.isOver;
    const round = isWaiting ? battle.round + 1 : Math.max(playback.round, 1);
    const par = typeof adviser.par === 'number' ? `  Par ${adviser.par}` : '';
    const turn = isWaiting ? orderScene(bridge, playback, area.width, theme) : this.#aftermath();
    const scene = {
      ...turn,
      playback,
      story: this.#story,
      theatre: this.#theatre,
      progress: theme.strong(`Round ${round} of ${scenario.rounds}`) + par,
      chosen: turn.actor && !isWaiting ? playback.ships.indexOf(turn.actor) : bridge.chosen,
      caption: remark && this.#isCaughtUp ? turn.caption.with(1, remark) : turn.caption,
    };
    return new BattleView(theme, scene, area);
  }

  get #story(): Story {
    return new Story(this.#playback.battle.steps);
  }

  #aftermath(): Pick<Scene, 'actor' | 'shot' | 'caption' | 'noteOn'> {
    const { mission } = this.#bridge;
    const { good, bad, selected } = this.#theme;
    const banner = selected((mission.isWon ? good : bad)(` ${resultLine(mission)} `));
    const result = `${banner} ${resultRemark(mission, this.#assignment.adviser.par)}`;
    const caption = [this.#isCaughtUp ? result : '', ''];
    return { ...latestShot(this.#playback), caption, noteOn: () => undefined };
  }
}
