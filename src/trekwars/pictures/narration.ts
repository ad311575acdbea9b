import { plural } from '../../core/text.js';
import { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Battle } from '../../core/trekwars/battle.js';
import type { BattleEvent, NoEffectReason } from '../../core/trekwars/events.js';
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

/** One sentence for an event. `spell` writes a ship's name. */
export function narrate(event: BattleEvent, spell: Style): string {
  const ship = spell(event.ship);
  if (event.type === 'move') {
    const healing = event.healed > 0 ? ` and heals to ${event.health}` : '';
    return `${ship} moves to (${event.x}, ${event.y})${healing}.`;
  }
  if (event.type === 'hold') return `${ship} holds its position.`;
  const target = spell(event.target);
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
