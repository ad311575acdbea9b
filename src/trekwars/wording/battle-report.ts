/** The demo's text and JSON. Scripts read both, so their wording and fields must not change. */
import { plural } from '../../core/text.js';
import type { Battle } from '../../core/trekwars/battle.js';
import type { BattleEvent, NoEffectReason } from '../../core/trekwars/events.js';
import { launchFleet } from '../../core/trekwars/scenario.js';
import { isDestroyed, positionOf, torpedoesOf } from '../../core/trekwars/ship-facts.js';
import { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { Style, Theme } from '../../terminal/theme.js';

const REASONS: Readonly<Record<NoEffectReason, string>> = {
  self: 'no ship attacks itself',
  'same-side': 'they are on the same side',
  'other-side': 'it repairs only its own side',
  'chaotic-target': 'chaotic ships are immune',
  'out-of-range': 'out of range',
  'no-change': 'the attack changes nothing',
};

const VICTORS: Readonly<Record<Alignment, string>> = {
  [Alignment.Us]: 'Our side wins',
  [Alignment.Them]: 'Their side wins',
  [Alignment.Chaotic]: 'Chaos wins',
};

/** One sentence for an event. Names are written in full, unless `shorten` is given. */
export function narrate(event: BattleEvent, shorten: Style = String): string {
  const ship = shorten(event.ship);
  if (event.type === 'move') {
    const healing = event.healed > 0 ? ` and heals to ${event.health}` : '';
    return `${ship} moves to (${event.x}, ${event.y})${healing}.`;
  }
  if (event.type === 'hold') return `${ship} holds its position.`;
  const target = shorten(event.target);
  switch (event.type) {
    case 'hit':
      return `${ship} hits ${target} for ${event.damage}, down to ${event.health}.`;
    case 'torpedo': {
      const last = event.torpedoes === 0 ? ' Last torpedo!' : '';
      return `${ship} torpedoes ${target} for ${event.damage}, down to ${event.health}.${last}`;
    }
    case 'repair': {
      const patient = event.target === event.ship ? 'itself' : target;
      return `${ship} repairs ${patient} by ${event.healed}, back to ${event.health}.`;
    }
    case 'conversion': {
      const side = event.alignment === Alignment.Us ? 'our' : 'their';
      return `${ship} turns ${target} to ${side} side.`;
    }
    case 'no-effect':
      return `${ship} does nothing to ${target}: ${REASONS[event.reason]}.`;
    case 'destroyed':
      return `${target} is destroyed by ${ship}!`;
  }
}

export function verdict({ winner, round }: Battle): string {
  return `${winner ? VICTORS[winner] : 'No side has won'} after ${plural(round, 'round')}.`;
}

export function styleOfEvent({ type }: BattleEvent, theme: Theme): Style {
  return {
    hit: theme.plain,
    torpedo: theme.warm,
    repair: theme.good,
    conversion: theme.cool,
    'no-effect': theme.muted,
    destroyed: theme.bad,
    move: theme.muted,
    hold: theme.muted,
  }[type];
}

export function introduce(ship: Ship): string {
  const place = positionOf(ship).toString();
  return `${ship.getName()}: ${ship.getType()}, ${ship.getAlignment()}, at ${place}.`;
}

function finalStatuses(ships: readonly Ship[], theme: Theme): string[] {
  const onSide = (side: Alignment): Ship[] =>
    ships.filter((ship) => !isDestroyed(ship) && ship.getAlignment() === side);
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
    yield styleOfEvent(event, theme)(narrate(event));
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
