import { Alignment } from '../../core/trekwars/alignment.js';
import type { Battle } from '../../core/trekwars/battle.js';
import { isDestroyed, torpedoesOf } from '../../core/trekwars/readings.js';
import { launchFleet } from '../../core/trekwars/scenario.js';
import type { Ship } from '../../core/trekwars/ship.js';
import type { Theme } from '../../terminal/theme.js';
import { narrate, styleOfEvent, verdict } from './narration.js';

function introduce(ship: Ship): string {
  const place = `(${ship.getX()}, ${ship.getY()})`;
  return `${ship.getName()}: ${ship.getType()}, ${ship.getAlignment()}, at ${place}.`;
}

function finalStatuses(ships: readonly Ship[], theme: Theme): string[] {
  const survivors = ships.filter((ship) => !isDestroyed(ship));
  const onSide = (side: Alignment): Ship[] =>
    survivors.filter((ship) => ship.getAlignment() === side);
  const groups = {
    'Our ships': onSide(Alignment.Us),
    'Their ships': onSide(Alignment.Them),
    'Chaotic ships': onSide(Alignment.Chaotic),
    'Destroyed ships': ships.filter(isDestroyed),
  };
  return Object.entries(groups)
    .filter(([, group]) => group.length > 0)
    .flatMap(([heading, group]) => [
      '',
      theme.strong(`${heading}:`),
      ...group.flatMap((ship) => ['', ship.status()]),
    ]);
}

/** A fought battle in words: the line-up, each round, the verdict and every final status. */
export function battleInWords(battle: Battle, theme: Theme): string[] {
  const { scenario } = battle;
  const lines = [
    theme.strong(`Trek Wars: ${scenario.name}`),
    ...launchFleet(scenario).map(introduce),
  ];
  let round = 0;
  for (const event of battle.events) {
    if (event.round > round) lines.push('', theme.strong(`Round ${event.round}`));
    round = event.round;
    lines.push(styleOfEvent(event, theme)(narrate(event, theme.plain)));
  }
  return [...lines, '', theme.strong(verdict(battle)), ...finalStatuses(battle.ships, theme)];
}

/** What `--json` prints. */
export function battleAsData(battle: Battle): object {
  return {
    name: battle.scenario.name,
    rounds: battle.round,
    winner: battle.winner ?? null,
    events: battle.events,
    ships: battle.ships.map((ship) => ({
      name: ship.getName(),
      type: ship.getType(),
      alignment: ship.getAlignment(),
      x: ship.getX(),
      y: ship.getY(),
      health: ship.getHealth(),
      maxHealth: ship.getMaxHealth(),
      torpedoes: torpedoesOf(ship),
      destroyed: isDestroyed(ship),
      status: ship.status(),
    })),
  };
}
