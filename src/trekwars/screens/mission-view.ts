import type { Par } from '../../core/trekwars/adviser.js';
import type { AttackEvent } from '../../core/trekwars/events.js';
import type { Mission } from '../../core/trekwars/mission.js';
import { isDestroyed, isOurs } from '../../core/trekwars/ship-facts.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { styleOfEvent } from '../wording/battle-report.js';
import { consequence, intention, nextMove, resultLine, resultRemark } from '../wording/phrases.js';
import { BattleLog, type LogRange } from './battle-log.js';
import {
  heading,
  layOutBattle,
  shortenerFor,
  type BattleFrame,
  type BattleView,
} from './battle-view.js';
import { boundsOfMoves } from './viewport.js';

const MOVES_IN_VIEW = 5;
/** The blank line above the caption is left out if it would leave the log under 11 lines. */
const ROWS_FOR_GAP = 18;

/** What the mission's screen adds to the position itself. */
export interface MissionDetails {
  readonly par: Par;
  /** The ship that the pointer is on. */
  readonly aim: Ship | undefined;
  /** It takes the place of the caption's second line. */
  readonly remark: string | undefined;
  readonly log: LogRange;
}

function isFatal(attack: AttackEvent): boolean {
  return 'health' in attack && attack.health === 0;
}

/** Why the waiting ship would make no attack, to follow its name. */
function whyNoAttack(mission: Mission, aim: Ship | undefined, shorten: Style, warm: Style): string {
  if (aim) {
    const refusal = `cannot attack ${shorten(aim.getName())}`;
    if (isOurs(aim) && !isDestroyed(aim)) return `${refusal}. H sets that ship's hold`;
    return `${refusal}: ${warm(mission.objection(aim)!)}`;
  }
  if (mission.battle.targets.length > 0) return 'will pass';
  return 'has no target, nor has any ship of ours this round';
}

/** Shows one position of a mission, with the order being aimed and the enemy's answer to it. */
export function layOutMission(
  mission: Mission,
  details: MissionDetails,
  area: Size,
  theme: Theme,
): BattleView {
  const { battle, standingHolds, isWon } = mission;
  const { scenario, ships, round, isOver } = battle;
  const { par, aim, remark, log } = details;
  const { strong, good, warm, muted } = theme;
  const shorten = shortenerFor(area);
  const target = aim && !mission.objection(aim) ? aim : undefined;
  const shot = target && mission.preview(target);
  const forecast = mission.forecast(target);

  const noteOn = (ship: Ship): string | undefined => {
    if (isOver) return undefined;
    if (isOurs(ship)) return ship === battle.ship ? good('awaits your order') : undefined;
    const plan = forecast.get(ship.getName());
    if (ship === target && !plan && shot!.type === 'conversion') return good('will join us');
    if (ship === target && isFatal(shot!)) return good('will be destroyed');
    if (!plan) return muted('will do nothing');
    const style = isFatal(plan) ? theme.hit : styleOfEvent(plan, theme);
    return style(`will ${intention(plan, shorten)}`);
  };
  // A ship that is not ours at its turn still moves, so its hold is shown as a small h.
  const holdOf = (ship: Ship, course: string): string => {
    if (!standingHolds.has(ship)) return course;
    const isInForce = ships.indexOf(ship) < battle.turn ? battle.isHolding(ship) : isOurs(ship);
    return isInForce ? theme.selected('hold') : `${course} h`;
  };
  const caption = (): string[] => {
    if (isOver) {
      const result = theme.selected((isWon ? good : warm)(` ${resultLine(mission)} `));
      return [`${result} ${resultRemark(mission, par)}`, `  ${remark ?? ''}`];
    }
    const action = shot
      ? `will ${strong(consequence(shot, shorten))}`
      : whyNoAttack(mission, aim, shorten, warm);
    const repeat = round > 0 ? ' Space repeats, F skips ahead.' : '';
    return [
      `› ${strong(shorten(battle.ship.getName()))} ${action}.`,
      `  ${remark ?? muted(`Then it will ${nextMove(mission)}.${repeat}`)}`,
    ];
  };

  const clock = strong(`Round ${isOver ? round : round + 1} of ${scenario.rounds}`);
  const progress = typeof par === 'number' ? `${clock}  Par ${par}` : clock;
  const frame: BattleFrame = {
    heading: heading(scenario.name, progress, area.width, theme),
    bounds: boundsOfMoves(scenario, MOVES_IN_VIEW),
    ships,
    actor: isOver ? undefined : battle.ship,
    shot,
    selected: aim,
    panel: (size) => new BattleLog(battle.steps).draw(log, size, theme),
    noteTitle: isOver ? '' : shot ? 'After this order' : 'If you pass',
    noteOn,
    holdOf,
    caption: area.height - ships.length >= ROWS_FOR_GAP ? ['', ...caption()] : caption(),
  };
  return layOutBattle(frame, area, theme);
}
