import type { Advice } from '../../core/trekwars/adviser.js';
import type { Mission } from '../../core/trekwars/mission.js';
import { isOurs } from '../../core/trekwars/ship-facts.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import type { Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import type { MissionSave } from '../mission-save.js';
import type { Assignment } from '../missions.js';
import { commandsFor, goalLine, hintLine, parLine, shortName } from '../wording/phrases.js';
import type { BattleView } from './battle-view.js';
import { MissionLog } from './mission-log.js';
import { layOutMission } from './mission-view.js';
import { openingPage } from './opening-page.js';
import { MAP_HELP, tagOf } from './star-map.js';

const LONGEST_HINTED_NAME = 14;
const DIGITS = Array.from('123456789');

/** The player commands our ships. It finishes with whether they asked for the next mission. */
export class MissionScreen extends Screen<boolean> {
  readonly #assignment: Assignment;
  readonly #hasNext: boolean;
  readonly #log: MissionLog;
  readonly #mission: Mission;
  #isBriefing: boolean;
  /** The ship that the pointer is on, if any. */
  #aim: Ship | undefined;
  /** A hint, or why a repeat stopped. It lasts until the aim, a hold or the battle changes. */
  #remark: string | undefined;
  /** The hint on show, which Enter plays. */
  #advice: Advice | undefined;
  #recordLines: readonly string[] | undefined;
  #logPage = 0;

  constructor(theme: Theme, assignment: Assignment, save: MissionSave, hasNext: boolean) {
    super(theme);
    this.#assignment = assignment;
    this.#hasNext = hasNext;
    this.#log = new MissionLog(assignment.scenario, save);
    this.#mission = this.#log.orders.mission;
    this.#isBriefing = !this.#log.isBegun;
    this.#refresh(this.#log.isBegun ? 'Back where you left off. R starts again.' : undefined);
  }

  protected override page(): 'briefing' | 'battle' | 'won' | 'lost' {
    if (this.#isBriefing) return 'briefing';
    if (!this.#mission.battle.isOver) return 'battle';
    return this.#mission.isWon ? 'won' : 'lost';
  }

  protected body(area: Size): string[] {
    if (!this.#isBriefing) return this.#layOut(area).lines;
    const { scenario, adviser, best, warning } = this.#assignment;
    const above = scenario.briefing ?? ['You command our fleet.'];
    const below = [
      this.theme.good(goalLine(scenario)),
      parLine(adviser.par) + (best ? `   Your best: ${best}` : ''),
      ...(warning ? [this.theme.warm(warning)] : []),
    ];
    return openingPage({ scenario, progress: 'Briefing', above, below }, area, this.theme);
  }

  protected about(): string[] {
    return [
      'Every other ship attacks the nearest ship that it may. The list shows what',
      'each will do after the order that you are aiming, if your other ships pass.',
      'A ship of yours with nothing to attack passes by itself.',
      ...MAP_HELP,
    ];
  }

  protected keys(): KeyBinding[] {
    const [mission, log] = [this.#mission, this.#log];
    const { isOver, targets, ship } = mission.battle;
    const holder = this.#isAimedAtFriend ? this.#aim! : ship;
    const passBar = targets.length > 0 ? 'pass' : undefined;
    const page = this.page();
    const order = { isOff: page !== 'battle' };
    const lookBack = { isOff: page === 'briefing' };
    return [
      { label: 'Enter', help: 'attack the aimed ship, or play the hint on show', ...this.#enter() },
      {
        ...order,
        label: '↑↓',
        keys: ['down', 'up', 'left', 'right', 'tab', 'hover', 'click', ...DIGITS],
        bar: 'aim',
        help: 'aim, as do 1-9 and the mouse; a click on the aimed ship attacks',
        run: (key, area) => this.#point(key, area),
      },
      {
        ...order,
        label: 'P',
        bar: passBar,
        help: 'pass',
        run: () => this.#refresh(log.play('order')),
      },
      {
        ...order,
        label: 'A',
        help: "give the demo's order",
        run: () => this.#refresh(log.play('auto')),
      },
      {
        ...order,
        label: 'H',
        bar: mission.standingHolds.has(holder) ? 'move' : 'hold',
        help: 'hold position, and not heal, until you press it again',
        run: () => this.#toggleHold(holder),
      },
      {
        ...order,
        label: 'O',
        help: 'the same for the aimed ship; it shows as h until that ship is ours',
        run: () => this.#toggleHold(this.#aim ?? ship),
      },
      {
        ...lookBack,
        label: 'U',
        keys: ['u', 'backspace'],
        bar: 'undo',
        help: 'undo the last order, repeat or restart',
        run: () => this.#undo(1),
      },
      {
        label: 'T',
        bar: 'hint',
        help: 'a hint; a win counts as helped',
        isOff: page === 'briefing' || page === 'won',
        run: () => this.#hint(),
      },
      {
        ...order,
        label: 'Space',
        bar: 'repeat',
        help: "repeat each ship's last order for a round, while it is allowed",
        run: () => this.#refresh(log.play('repeat')),
      },
      {
        ...order,
        label: 'F',
        help: 'as Enter, then play on until you must choose a target or lose a ship',
        run: () => this.#refresh(log.play('forward', this.#target)),
      },
      {
        ...lookBack,
        label: 'R',
        bar: isOver ? 'restart' : '',
        help: 'restart',
        run: () => this.#restart(),
      },
      {
        ...lookBack,
        label: 'L',
        help: 'turn back a page of a long log',
        run: () => (this.#logPage += 1),
      },
      { label: 'B', help: 'the briefing', run: () => (this.#isBriefing = !this.#isBriefing) },
      { label: 'Esc', bar: 'back', help: 'leave the mission', run: () => this.finish(false) },
    ];
  }

  /** What Enter does just now. */
  #enter(): Omit<KeyBinding, 'label'> {
    const mission = this.#mission;
    const advice = this.#advice;
    if (this.#isBriefing) {
      const run = (): boolean => (this.#isBriefing = false);
      return { keys: ['return', 'space', 'click'], bar: 'take command', isButton: true, run };
    }
    if (mission.isWon) {
      const run = (): void => this.finish(this.#hasNext);
      return { bar: this.#hasNext ? 'next mission' : 'done', isButton: true, run };
    }
    if (advice?.kind === 'undo') return { bar: 'undo', run: () => this.#undo(advice.count ?? 1) };
    const run = (): void => this.#refresh(this.#log.play('order', this.#target));
    const action = this.#target ? 'fire' : 'pass';
    return { bar: advice?.kind === 'order' ? 'do it' : action, isOff: mission.battle.isOver, run };
  }

  /** A ship with nothing to attack passes, wherever the pointer is. */
  get #target(): Ship | undefined {
    return this.#mission.battle.targets.length > 0 ? this.#aim : undefined;
  }

  /** Whether the selected ship is one of ours, which the ship whose turn it is cannot attack. */
  get #isAimedAtFriend(): boolean {
    const aim = this.#aim;
    return aim !== undefined && isOurs(aim) && !this.#mission.battle.targets.includes(aim);
  }

  #layOut(area: Size): BattleView {
    const { warm, good } = this.theme;
    const { steps, scenario } = this.#mission.battle;
    const remark = this.refusal ? warm(this.refusal) : this.#remark && good(this.#remark);
    const notes =
      steps.length > 0 ? (this.#recordLines ?? []) : [scenario.briefing?.join(' ') ?? ''];
    const log = { since: this.#log.orders.newsStart, until: Infinity, notes, page: this.#logPage };
    const details = { par: this.#assignment.adviser.par, aim: this.#aim, remark, log };
    return layOutMission(this.#mission, details, area, this.theme);
  }

  #point(key: Key, area: Size): void {
    const { name, at } = key;
    const mission = this.#mission;
    const { ships, survivors } = mission.battle;
    const step = name === 'up' || name === 'left' ? -1 : 1;
    const from = survivors.indexOf(this.#aim ?? mission.ship);
    const byKey = DIGITS.includes(name)
      ? ships[Number(name) - 1]
      : survivors.at((from + step) % survivors.length);
    const ship = at ? ships[this.#layOut(area).indexAt(key) ?? -1] : byKey;
    if (!ship) return;
    // A click acts only on the ship that was already aimed at, so that its effect has been seen.
    if (ship !== this.#aim) this.#aimAt(ship);
    else if (name === 'click' && this.#isAimedAtFriend) this.#toggleHold(ship);
    else if (name === 'click') this.#refresh(this.#log.play('order', ship));
  }

  #aimAt(ship: Ship | undefined, remark?: string): void {
    this.#aim = ship;
    this.#remark = remark;
    this.#advice = undefined;
  }

  #toggleHold(ship: Ship): void {
    this.#log.play('hold', ship);
    const keepsAim = ship !== this.#aim || this.#mission.battle.targets.includes(ship);
    this.#aimAt(keepsAim ? this.#aim : this.#log.orders.likelyTarget);
  }

  #restart(): void {
    this.#log.play('restart');
    this.#refresh('Restarted. U brings your orders back.');
  }

  #undo(count: number): void {
    this.#log.undo(count);
    this.#refresh();
  }

  /** Aims afresh after any change to the battle, and records a win. */
  #refresh(remark?: string): void {
    const { battle, isWon } = this.#mission;
    this.#aimAt(this.#log.orders.likelyTarget, remark);
    this.#logPage = 0;
    this.#recordLines = isWon ? this.#assignment.recordWin?.(battle.round, this.#log.isHelped) : [];
  }

  /** Sets the holds and the aim as the hint says, so that Enter plays all of it. */
  #hint(): void {
    const { battle, standingHolds: before } = this.#mission;
    const { ships, survivors } = battle;
    const advice = this.#log.takeHint(this.#assignment.adviser);
    const after = this.#mission.standingHolds;
    const tell = (verb: string, applies: (ship: Ship) => boolean): string[] => {
      const tags = survivors.filter(applies).map((ship) => tagOf(ship, ships.indexOf(ship)));
      return tags.length > 0 ? [`${verb} ${tags.join(' ')}`] : [];
    };
    const line = hintLine(advice, ({ target }) => [
      ...tell('hold', (ship) => after.has(ship)),
      ...tell('move', (ship) => before.has(ship) && !after.has(ship)),
      ...commandsFor({ target: target && shortName(target, LONGEST_HINTED_NAME), holds: false }),
    ]);
    this.#aimAt(advice.kind === 'order' ? battle.targetOf(advice.order) : this.#aim, line);
    this.#advice = advice;
  }
}
