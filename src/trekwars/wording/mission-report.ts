/** What plain mode says during a mission. Scripts read these lines, so they must not change. */
import type { Mission } from '../../core/trekwars/mission.js';
import { launchFleet } from '../../core/trekwars/scenario.js';
import {
  distanceBetween,
  isDestroyed,
  isOurs,
  positionOf,
  torpedoesOf,
} from '../../core/trekwars/ship-facts.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import { table } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Bests } from '../bests.js';
import { MISSIONS, type Assignment } from '../missions.js';
import { introduce } from './battle-report.js';
import { commandsFor, consequence, goalLine, nextMove, parLine, typeTable } from './phrases.js';

const MOST_LISTED = 12;

/** Cuts a list short, because it is printed again at every turn. */
function listed<T>(items: readonly T[], lineOf: (item: T) => string): string[] {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED).map(lineOf), ...more].map((line) => `  ${line}`);
}

export function briefingInWords({ scenario, adviser, best }: Assignment, theme: Theme): string[] {
  return [
    theme.strong(`Trek Wars: ${scenario.name}`),
    ...(scenario.briefing ?? []),
    goalLine(scenario),
    parLine(adviser.par),
    ...(best ? [`Your best: ${best}`] : []),
    '',
    ...typeTable(scenario, theme),
    '',
    ...launchFleet(scenario).map(introduce),
    'Ships act in that order, and then all move and heal 1. Type help for the commands.',
  ];
}

export function fleetInWords({ battle }: Mission): string[] {
  return battle.ships.map((ship) => {
    if (isDestroyed(ship)) return `${ship.getName()}: destroyed.`;
    const torpedoes = torpedoesOf(ship);
    const facts = [
      ship.getType(),
      ship.getAlignment(),
      `at ${positionOf(ship).toString()}`,
      `health ${ship.getHealth()} of ${ship.getMaxHealth()}`,
      ...(torpedoes === undefined ? [] : [`torpedoes ${torpedoes}`]),
      ...(battle.isHolding(ship) ? ['holding'] : []),
    ];
    return `${ship.getName()}: ${facts.join(', ')}.`;
  });
}

export function forecastInWords(mission: Mission): string[] {
  const forecast = mission.forecast();
  const others = mission.battle.survivors.filter((ship) => !isOurs(ship));
  if (others.length === 0) return [];
  const lineOf = (ship: Ship): string => {
    const attack = forecast.get(ship.getName());
    return `${ship.getName()} will ${attack ? consequence(attack) : 'do nothing'}.`;
  };
  return ['At their next turns, if your ships only pass:', ...listed(others, lineOf)];
}

/** Whose turn it is, what each order would do or why it is not allowed, and what the rest will do. */
export function situationInWords(mission: Mission, theme: Theme): string[] {
  const { battle, ship } = mission;
  const isBarred = (other: Ship): number => Number(mission.objection(other) !== undefined);
  const targets = battle.survivors
    .filter((other) => !isBarred(other) || !isOurs(other))
    .sort(
      (a, b) => isBarred(a) - isBarred(b) || distanceBetween(ship, a) - distanceBetween(ship, b),
    );
  const lineOf = (target: Ship): string => {
    const objection = mission.objection(target);
    if (objection) return theme.muted(`not ${target.getName()}: ${objection}`);
    return `attack ${target.getName()}: will ${consequence(mission.preview(target))}`;
  };
  const round = `Round ${battle.round + 1} of ${battle.scenario.rounds}`;
  return [
    theme.strong(`${round}. Orders for ${ship.getName()}, health ${ship.getHealth()}:`),
    ...listed(targets, lineOf),
    `  auto: ${commandsFor({ target: battle.autoTarget?.getName(), holds: false }).join()}`,
    `  Then it will ${nextMove(mission)}.`,
    ...forecastInWords(mission),
  ];
}

export function missionTable(bests: Bests): string[] {
  const rows = MISSIONS.map(({ id, scenario, par, lesson }, at) =>
    [at + 1, id, scenario.name, par, bests.describe(id) ?? '-', lesson].map(String),
  );
  return table([['', 'Id', 'Mission', 'Par', 'Best', 'About'], ...rows]);
}
