import { HintedScreen } from '../../terminal/hinted-screen.js';
import { button, hint, keyTable, type KeyHint } from '../../terminal/key-bar.js';
import { confirms, type Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Assignment } from '../assignment.js';
import { MISSION_KEYS, MISSION_RULES } from '../pictures/help.js';
import { hintLine } from '../pictures/order-words.js';
import { Bridge } from './bridge.js';
import { MissionView } from './mission-view.js';
import { spellerFor } from './order-scene.js';

const STEP_MS = 550;

/** A person commands our ships. It ends with whether they asked for the next mission. */
export class MissionScreen extends HintedScreen<boolean> {
  readonly #assignment: Assignment;
  readonly #hasNext: boolean;
  readonly #bridge: Bridge;
  readonly #view: MissionView;
  #isBriefing = true;
  /** A hint, or word of the record. It lasts until the next order. */
  #remark: string | undefined;

  constructor(theme: Theme, assignment: Assignment, hasNext: boolean) {
    super(theme);
    this.#assignment = assignment;
    this.#hasNext = hasNext;
    this.#bridge = new Bridge(assignment.scenario);
    this.#view = new MissionView(theme, assignment, this.#bridge);
  }

  override tick(): void {
    this.#view.step();
  }

  protected override animationDelay(): number | undefined {
    return this.#isBriefing || this.#view.isCaughtUp ? undefined : STEP_MS;
  }

  protected body(area: Size): string[] {
    if (this.#isBriefing) return this.#view.briefing(area);
    const { bad, good } = this.theme;
    const remark = this.refusal ? bad(this.refusal) : this.#remark && good(this.#remark);
    return this.#view.battle(area, remark).draw();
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
    if (key.name === 'escape') this.finish(false);
    else if (key.name === 'b') this.#isBriefing = !this.#isBriefing;
    else if (this.#isBriefing) this.#isBriefing = !confirms(key);
    else this.#onBattleKey(key, area);
  }

  #onBattleKey(key: Key, area: Size): void {
    const { name, at } = key;
    const wasCaughtUp = this.#view.isCaughtUp;
    if (name === 'hover' && !wasCaughtUp) return;
    this.#view.catchUp();
    const { battle, isWon } = this.#bridge.mission;
    if (name === 'u' || name === 'backspace') this.#goBack(() => this.#bridge.undo());
    else if (name === 'r') this.#goBack(() => this.#bridge.restart());
    else if (name === 't' && !isWon) this.#advise(area);
    else if (battle.isOver) {
      // A press that was meant for the last order must not hurry past the result.
      if (isWon && name === 'return' && wasCaughtUp && !key.isRepeat) this.finish(this.#hasNext);
    } else if (at) this.#point(this.#view.battle(area).shipAt(at), name === 'click' && wasCaughtUp);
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
    this.tick();
  }

  #goBack(undo: () => void): void {
    undo();
    this.#remark = undefined;
    this.#view.catchUp();
  }

  #advise({ width }: Size): void {
    const { battle, orders, holds } = this.#bridge.mission;
    const advice = this.#assignment.adviser.advise(orders);
    this.#remark = hintLine(advice, holds ? 'stop holding' : undefined, spellerFor(width));
    const target = advice.kind === 'order' ? advice.order.target : undefined;
    this.#bridge.choose(battle.ships.findIndex((ship) => ship.getName() === target));
  }
}
