import type { Bounds } from '../../core/bounds.js';
import { Playback } from '../../core/trekwars/playback.js';
import { button, hint, keyTable, type KeyHint } from '../../terminal/key-bar.js';
import { confirms, type Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import type { Assignment } from '../assignment.js';
import { BattleView, latestShot, type Scene } from '../pictures/battle-view.js';
import { MISSION_KEYS, MISSION_RULES } from '../pictures/help.js';
import { openingPage } from '../pictures/opening.js';
import { goalLine, hintLine, parLine, resultLine, resultRemark } from '../pictures/order-words.js';
import { Story } from '../pictures/story.js';
import { theatreOfMission } from '../pictures/theatre.js';
import { Bridge } from './bridge.js';
import { orderScene, spellerFor } from './order-scene.js';

const STEP_MS = 550;

/** A person commands our ships. It ends with whether they asked for the next mission. */
export class MissionScreen extends Screen<boolean> {
  readonly #assignment: Assignment;
  readonly #hasNext: boolean;
  readonly #bridge: Bridge;
  readonly #playback: Playback;
  readonly #theatre: Bounds;
  #story: Story;
  #isBriefing = true;
  /** Whether all that has happened has been shown, and has had its moment on the screen. */
  #isCaughtUp: boolean;
  /** A hint, or word of the record. It lasts until the next order. */
  #remark: string | undefined;

  constructor(theme: Theme, assignment: Assignment, hasNext: boolean) {
    super(theme);
    this.#assignment = assignment;
    this.#hasNext = hasNext;
    this.#bridge = new Bridge(assignment.scenario);
    this.#playback = new Playback(this.#bridge.mission.battle);
    this.#theatre = theatreOfMission(assignment.scenario);
    this.#story = new Story(this.#bridge.mission.battle.steps);
    this.#isCaughtUp = this.#playback.isAtEnd;
  }

  override tick(): void {
    this.#isCaughtUp = this.#playback.isAtEnd;
    this.#playback.seek(this.#story.after(this.#playback.position));
  }

  protected override animationDelay(): number | undefined {
    return this.#isBriefing || this.#isCaughtUp ? undefined : STEP_MS;
  }

  protected body(area: Size): string[] {
    if (!this.#isBriefing) return this.#view(area).draw();
    const { scenario, adviser, best } = this.#assignment;
    const above = scenario.briefing ?? ['You command our fleet.'];
    const goal = goalLine(scenario);
    const below = [
      this.theme.good(goal),
      parLine(adviser.par) + (best ? `   Your best: ${best}` : ''),
    ];
    return openingPage({ scenario, progress: 'Briefing', above, below }, area, this.theme);
  }

  protected hints(): KeyHint[] {
    const { battle, isWon } = this.#bridge.mission;
    const leave = hint('Esc', 'back');
    if (this.#isBriefing) return [button('Enter', 'take command'), leave];
    if (battle.isOver) {
      const onward = isWon
        ? button('Enter', this.#hasNext ? 'next mission' : 'done')
        : hint('T', 'hint');
      return [onward, hint('U', 'undo'), hint('R', 'restart'), leave];
    }
    return [
      { keys: '↑↓', action: 'aim', press: 'down' },
      ...(this.#bridge.hasTarget
        ? [hint('Enter', 'fire'), hint('P', 'pass')]
        : [hint('Enter', 'pass')]),
      hint('H', this.#bridge.mission.holds ? 'move' : 'hold'),
      hint('U', 'undo'),
      hint('T', 'hint'),
      leave,
    ];
  }

  protected help(): string[] {
    return [
      this.theme.strong('Trek Wars missions'),
      '',
      ...MISSION_RULES,
      '',
      ...keyTable(this.theme, MISSION_KEYS),
    ];
  }

  protected onKey(key: Key, area: Size): void {
    const { name, at } = key;
    if (name === 'escape') return this.finish(false);
    if (this.#isBriefing || name === 'b') {
      this.#isBriefing = name === 'b' ? !this.#isBriefing : !confirms(key);
      return;
    }
    const wasCaughtUp = this.#isCaughtUp;
    if (name === 'hover' && !wasCaughtUp) return;
    this.#playback.seek(Infinity);
    this.#isCaughtUp = true;
    const { battle, isWon } = this.#bridge.mission;
    if (name === 'u' || name === 'backspace') this.#goBack(() => this.#bridge.undo());
    else if (name === 'r') this.#goBack(() => this.#bridge.restart());
    else if (name === 't' && !isWon) this.#advise(area);
    else if (battle.isOver) {
      // A press that was meant for the last order must not hurry past the result.
      if (isWon && name === 'return' && wasCaughtUp && !key.isRepeat) this.finish(this.#hasNext);
    } else if (at) this.#point(this.#view(area).shipAt(at), name === 'click' && wasCaughtUp);
    else this.#command(key);
  }

  #command(key: Key): void {
    const { name } = key;
    const bridge = this.#bridge;
    if (name === 'up' || name === 'left') bridge.step(-1);
    else if (name === 'down' || name === 'right' || name === 'tab') bridge.step(1);
    else if (/^\d$/.test(name)) bridge.choose(Number(name) - 1);
    else if (name === 'h') bridge.mission.setHold(!bridge.mission.holds);
    else if (name === 'a') this.#order(() => bridge.auto());
    else if (name === 'p' || (confirms(key) && !bridge.hasTarget)) this.#order(() => bridge.pass());
    else if (confirms(key)) this.#order(() => bridge.attack());
  }

  /** A click fires only at the ship that was already chosen, so its effect has been seen. */
  #point(index: number | undefined, isClick: boolean): void {
    if (index === undefined) return;
    if (isClick && index === this.#bridge.chosen) this.#order(() => this.#bridge.attack());
    else this.#bridge.choose(index);
  }

  #order(give: () => void): void {
    give();
    const { battle, isWon } = this.#bridge.mission;
    this.#remark = isWon ? this.#assignment.recordWin?.(battle.round) : undefined;
    this.#story = new Story(battle.steps);
    this.tick();
  }

  #goBack(undo: () => void): void {
    undo();
    this.#remark = undefined;
    this.#story = new Story(this.#bridge.mission.battle.steps);
    this.#playback.seek(Infinity);
  }

  #advise({ width }: Size): void {
    const { battle, orders, holds } = this.#bridge.mission;
    const advice = this.#assignment.adviser.advise(orders);
    this.#remark = hintLine(advice, holds ? 'stop holding' : undefined, spellerFor(width));
    const target = advice.kind === 'order' ? advice.order.target : undefined;
    this.#bridge.choose(battle.ships.findIndex((ship) => ship.getName() === target));
  }

  #view(area: Size): BattleView {
    const playback = this.#playback;
    const { scenario, adviser } = this.#assignment;
    const { battle } = this.#bridge.mission;
    const isWaiting = this.#isCaughtUp && !battle.isOver;
    const round = isWaiting ? battle.round + 1 : Math.max(playback.round, 1);
    const par = typeof adviser.par === 'number' ? `  Par ${adviser.par}` : '';
    const progress = this.theme.strong(`Round ${round} of ${scenario.rounds}`) + par;
    const shared = { playback, story: this.#story, theatre: this.#theatre, progress };
    const turn = isWaiting
      ? orderScene(this.#bridge, playback, area.width, this.theme)
      : this.#aftermath();
    const [first, second] = turn.caption;
    const remark = this.#isCaughtUp && this.#remark && this.theme.good(this.#remark);
    const caption = [first!, this.refusal ? this.theme.bad(this.refusal) : remark || second!];
    return new BattleView(
      this.theme,
      { ...shared, ...turn, chosen: this.#bridge.chosen, caption },
      area,
    );
  }

  #aftermath(): Pick<Scene, 'actor' | 'shot' | 'caption' | 'noteOn'> {
    const { mission } = this.#bridge;
    const { good, bad, selected } = this.theme;
    const banner = selected((mission.isWon ? good : bad)(` ${resultLine(mission)} `));
    const result = `${banner} ${resultRemark(mission, this.#assignment.adviser.par)}`;
    const caption = [this.#isCaughtUp ? result : '', ''];
    return { ...latestShot(this.#playback), caption, noteOn: () => undefined };
  }
}
