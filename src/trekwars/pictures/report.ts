import { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Battle } from '../../core/trekwars/battle.js';
import type { BattleEvent } from '../../core/trekwars/events.js';
import { isDestroyed, torpedoesOf } from '../../core/trekwars/readings.js';
import { launchFleet } from '../../core/trekwars/scenario.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { Theme } from '../../terminal/theme.js';
import { narrate, styleOfEvent, verdict } from './narration.js';

export function introduce(ship: Ship): string {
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
export function* battleInWords(battle: Battle, theme: Theme): Generator<string> {
  const { scenario } = battle;
  yield theme.strong(`Trek Wars: ${scenario.name}`);
  yield* launchFleet(scenario).map(introduce);
  let round = 0;
  for (const event of eventsOf(battle)) {
    if (event.round > round) yield* ['', theme.strong(`Round ${event.round}`)];
    round = event.round;
    yield styleOfEvent(event, theme)(narrate(event, theme.plain));
  }
  yield* ['', theme.strong(verdict(battle)), ...finalStatuses(battle.ships, theme)];
}

function* eventsOf({ steps }: Battle): Generator<BattleEvent> {
  for (const step of steps) yield* step;
}

function shipAsData(ship: Ship): object {
  return {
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
  };
}

/**
 * What `--json` prints, in whole lines. The events go one by one, since as one text they can take
 * gigabytes. Names were checked when the scenario was read, so all of it is safe on a terminal.
 */
export function* battleInJson(battle: Battle): Generator<string> {
  const outline = {
    name: battle.scenario.name,
    rounds: battle.round,
    winner: battle.winner ?? null,
    events: [],
    ships: battle.ships.map(shipAsData),
  };
  const [head, tail] = JSON.stringify(outline, undefined, 2).split('\n  "events": [],\n');
  const last = battle.steps.at(-1)!.at(-1);
  yield* [head!, '  "events": ['];
  for (const event of eventsOf(battle)) {
    const text = JSON.stringify(event, undefined, 2).replace(/^/gm, '    ');
    yield event === last ? text : `${text},`;
  }
  yield* ['  ],', tail!];
}
