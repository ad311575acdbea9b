import type { Par } from '../../core/trekwars/adviser.js';
import type { AttackEvent } from '../../core/trekwars/events.js';
import type { Mission } from '../../core/trekwars/mission.js';
import { isDestroyed, isOurs } from '../../core/trekwars/ship-facts.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { styleOfEvent } from '../wording/battle-report.js';
import {
  consequence,
  intention,
  nextMove,
  resultLine,
  resultRemark,
  shortName,
} from '../wording/phrases.js';
import { BattleLog, type LogRange } from './battle-log.js';
import { BattleView, nameWidthFor, type BattleFrame } from './battle-view.js';
import { boundsOfMoves } from './viewport.js';

const MOVES_IN_VIEW = 5;
/** The blank line above the caption is left out if it would leave the log under 11 lines. */
const ROWS_FOR_GAP = 18;

/** Shows one position of a mission, with the order being aimed and the enemy's answer to it. */
export class MissionView {
  /** The ship that the pointer is on. */
  readonly aim: Ship | undefined;
  readonly #theme: Theme;
  readonly #mission: Mission;
  /** What the aimed attack would do, if it is allowed. */
  readonly #attack: AttackEvent | undefined;
  readonly #forecast: ReadonlyMap<string, AttackEvent>;

  constructor(theme: Theme, mission: Mission, aim: Ship | undefined) {
    const target = aim && !mission.objection(aim) ? aim : undefined;
    this.aim = aim;
    this.#theme = theme;
    this.#mission = mission;
    this.#attack = target && mission.preview(target);
    this.#forecast = mission.forecast(target);
  }

  /** A `remark` takes the place of the caption's second line. */
  layOut(par: Par, logRange: LogRange, remark: string | undefined, area: Size): BattleView {
    const mission = this.#mission;
    const { scenario, ships, steps, round, isOver } = mission.battle;
    const spell: Style = (name) => shortName(name, nameWidthFor(area));
    const progress = `Round ${isOver ? round : round + 1} of ${scenario.rounds}`;
    const [first, second] = isOver ? [this.#result(par), ''] : this.#order(spell);
    const frame: BattleFrame = {
      name: scenario.name,
      progress: this.#theme.strong(progress) + (typeof par === 'number' ? `  Par ${par}` : ''),
      bounds: boundsOfMoves(scenario, MOVES_IN_VIEW),
      ships,
      actor: isOver ? undefined : mission.ship,
      holdOf: (ship, course) => this.#holdOf(ship, course),
      shot: this.#attack,
      selected: this.aim,
      log: new BattleLog(steps),
      logRange,
      noteTitle: isOver ? '' : this.#attack ? 'After this order' : 'If you pass',
      noteOn: (ship) => (isOver ? undefined : this.#noteOn(ship, spell)),
      caption: [
        ...(area.height - ships.length >= ROWS_FOR_GAP ? [''] : []),
        first,
        remark ?? second,
      ],
    };
    return new BattleView(this.#theme, frame, area);
  }

  #result(par: Par): string {
    const { good, warm, selected } = this.#theme;
    const style = this.#mission.isWon ? good : warm;
    return `${selected(style(` ${resultLine(this.#mission)} `))} ${resultRemark(this.#mission, par)}`;
  }

  /** Two lines on what the waiting ship will do. */
  #order(spell: Style): [string, string] {
    const { ship, battle } = this.#mission;
    const repeat = battle.round > 0 ? ' Space repeats, F skips ahead.' : '';
    return [
      `› ${this.#theme.strong(spell(ship.getName()))} ${this.#outcome(spell)}.`,
      this.#theme.muted(`  Then it will ${nextMove(this.#mission)}.${repeat}`),
    ];
  }

  #outcome(spell: Style): string {
    const { strong, warm } = this.#theme;
    const [mission, aim] = [this.#mission, this.aim];
    if (this.#attack) return `will ${strong(consequence(this.#attack, spell))}`;
    if (aim && isOurs(aim) && !isDestroyed(aim))
      return `cannot attack ${spell(aim.getName())}. H sets that ship's hold`;
    if (aim) return `cannot attack ${spell(aim.getName())}: ${warm(mission.objection(aim)!)}`;
    return mission.battle.targets.length > 0
      ? 'will pass'
      : 'has no target, nor has any ship of ours this round';
  }

  /** A ship that is not ours at its turn still moves, so its hold is shown as a small h. */
  #holdOf(ship: Ship, course: string): string {
    const { battle, standingHolds } = this.#mission;
    if (!standingHolds.has(ship)) return course;
    const hasActed = battle.ships.indexOf(ship) < battle.turn;
    const isInForce = hasActed ? battle.isHolding(ship) : isOurs(ship);
    return isInForce ? this.#theme.selected('hold') : `${course} h`;
  }

  #noteOn(ship: Ship, spell: Style): string | undefined {
    const theme = this.#theme;
    if (ship === this.#mission.ship) return theme.good('awaits your order');
    if (isOurs(ship)) return undefined;
    const plan = this.#forecast.get(ship.getName());
    const attack = ship === this.aim ? this.#attack : undefined;
    if (!plan && attack?.type === 'conversion') return theme.good('will join us');
    if (attack && isFatal(attack)) return theme.good('will be destroyed');
    if (!plan) return theme.muted('will do nothing');
    return (isFatal(plan) ? theme.hit : styleOfEvent(plan, theme))(
      `will ${intention(plan, spell)}`,
    );
  }
}

function isFatal(attack: AttackEvent): boolean {
  return 'health' in attack && attack.health === 0;
}
